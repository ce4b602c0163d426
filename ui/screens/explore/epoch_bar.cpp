#include "ui/screens/explore/epoch_bar.h"

#include "ui/views/shared/view_controls.h"

#include <QSlider>

namespace newsglass::ui {

EpochBar::EpochBar(Exploration& exploration)
    : Panel(Qt::TopEdge),
      exploration_(exploration),
      slider_(inkSlider()),
      text_(new viz::Label(viz::Type::Row, &viz::Theme::secondary)) {
    slider_->setAccessibleName(tr("Epoch"));
    slider_->setPageStep(1);
    slider_->setFixedWidth(260);
    auto* layout = row(12, {16, 2, 16, 2});
    layout->addWidget(new viz::Label(viz::Type::Control, &viz::Theme::ink, tr("Replay the training")));
    layout->addWidget(slider_);
    layout->addWidget(text_, 1);
    setLayout(layout);
    connect(slider_, &QSlider::valueChanged, this, &EpochBar::choose);
    connect(&exploration, &Exploration::changed, this, &EpochBar::follow);
    follow();
}

void EpochBar::follow() {
    const Run* run = exploration_.runOf(exploration_.model());
    setVisible(run != nullptr && run->keepsEpochs && run->epochs > 0);
    if (isHidden()) {
        return;
    }
    int shown = run->bestEpoch;
    for (int epoch = 0; epoch <= run->epochs; ++epoch) {
        shown = exploration_.whatIf().holds(intervene::epoch(run->model, epoch)) ? epoch : shown;
    }
    const QSignalBlocker quiet(slider_);
    slider_->setRange(0, run->epochs);
    slider_->setValue(shown);
    text_->setText(shown == 0
                       ? tr("The untrained start")
                       : (shown == run->bestEpoch ? tr("Epoch %1 of %2, the best on validation") : tr("Epoch %1 of %2"))
                             .arg(shown)
                             .arg(run->epochs));
}

void EpochBar::choose(int epoch) {
    const Run* run = exploration_.runOf(exploration_.model());
    if (run == nullptr || !exploration_.scene() || exploration_.isLoading()) {
        return;
    }
    const Intervention wanted = intervene::epoch(run->model, epoch);
    const QString label = tr("Go to epoch %1").arg(epoch);
    WhatIf edits = exploration_.whatIf();
    std::erase_if(edits.interventions, [&](const Applied& applied) { return wanted.replaces(applied.intervention); });
    if (epoch != run->bestEpoch) {
        edits.toggle({wanted, label.toStdString()});
    }
    exploration_.setWhatIf(std::move(edits), label);
}

} // namespace newsglass::ui
