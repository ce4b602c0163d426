#include "ui/screens/story/slide.h"

#include "ui/screens/explore/history_panel.h"
#include "ui/screens/explore/ranking_panel.h"
#include "ui/screens/story/caption.h"
#include "ui/screens/story/view_stage.h"
#include "ui/state/edit_wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {
namespace {

constexpr int captionWidth = 332;
constexpr QSize viewSize(820, 648);
constexpr int roomForFacts = 72; ///< More height for an editor's page, as far as a screen of 720 lines has it.

} // namespace

Slide::Slide(OpenWorkspace& openWorkspace, TrainQueue& queue, const Bookmark& bookmark, int number, int count)
    : side_(new Panel),
      lists_(new QWidget),
      facts_(paragraph()),
      stage_(Stage::of(bookmark, openWorkspace, queue)),
      hasFacts_(bookmark.kind != Bookmark::Kind::View && bookmark.kind != Bookmark::Kind::Text) {
    setAutoFillBackground(true);
    if (auto* view = dynamic_cast<ViewStage*>(stage_)) {
        view->dropControls();
    }
    if (Exploration* exploration = stage_->exploration()) {
        auto* lists = column(0);
        auto* history = new HistoryPanel(*exploration);
        history->setContentsMargins(8, 0, 8, 0);
        lists->addWidget(history, 1);
        lists->addWidget(new RankingPanel(*exploration), 1);
        lists_->setLayout(lists);
        lists_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        connect(stage_, &Stage::panelsFound, this, &Slide::describe);
        connect(exploration, &Exploration::changed, this, &Slide::describe);
        connect(&exploration->selection(), &Selection::candidateChanged, this, &Slide::describe);
    }

    facts_->setStyleSheet("font-size: 13px");

    auto* words = column(8, {22, 22, 20, 0});
    // A text is on the stage itself.
    words->addWidget(bookmark.kind == Bookmark::Kind::Text ? new QLabel : new Caption(bookmark, 19), 1);
    words->addWidget(facts_);
    auto* side = column(8);
    side->addLayout(words, 1);
    side->addWidget(lists_, 3);
    side->addWidget(makeFoot(number, count));
    side_->setLayout(side);
    // The lists go before the stage, whose exploration they show.
    auto* layout = row(0);
    layout->addWidget(side_);
    layout->addWidget(stage_, 1);
    setLayout(layout);
    showLists(false);
}

QSize Slide::leastSize() const {
    return viewSize + QSize(side_->minimumWidth(), hasFacts_ ? roomForFacts : 0);
}

void Slide::showLists(bool wanted) {
    const bool shown = wanted && stage_->exploration();
    lists_->setVisible(shown);
    facts_->setVisible(!shown);
    side_->setFixedWidth(shown ? viz::metric::leftColumn : captionWidth);
}

QWidget* Slide::makeFoot(int number, int count) {
    auto* layout = row(0, {12, 0, 10, 10});
    const auto add = [&](const QString& name, const QString& key, const QString& picture, auto act) {
        auto* control = button(picture.isEmpty() ? name : QString(), Look::Quiet);
        if (!picture.isEmpty()) {
            control->setIcon(icon(picture));
        }
        control->setAccessibleName(name);
        control->setToolTip(QString("%1 (%2)").arg(name, key));
        connect(control, &QPushButton::clicked, this, act);
        layout->addWidget(control);
        return control;
    };
    add(tr("Previous slide"), "←", "back", [this] { emit stepWanted(-1); })->setEnabled(number > 0);
    layout->addWidget(new viz::Label(viz::Type::Text, &viz::Theme::secondary,
                                     number == 0 ? tr("Cover") : tr("%1 of %2").arg(number).arg(count)));
    add(tr("Next slide"), "→", "forward", [this] { emit stepWanted(1); })->setEnabled(number < count);
    layout->addStretch(1);
    if (stage_->exploration()) {
        add(tr("Lists"), "L", {}, &Slide::listsWanted);
        add(tr("Reset"), "R", {}, &Slide::resetWanted);
    }
    add(tr("Stop presenting"), "Esc", "close", &Slide::endWanted);
    auto* foot = new QWidget;
    foot->setObjectName("presenterFoot");
    foot->setLayout(layout);
    return foot;
}

void Slide::describe() {
    Exploration& exploration = *stage_->exploration();
    const auto& scene = exploration.scene();
    const auto candidate = scene ? scene->findCandidate(exploration.selection().candidate()) : std::nullopt;
    if (!candidate) {
        return;
    }
    const WhatIf& whatIf = exploration.whatIf();
    QStringList lines{
        viz::quoted(viz::shortened(headline(*whatIf.versionOf(scene->logged.candidates[*candidate])), 90)),
        stage_->standing()};
    QStringList marks{whatIf.madeUp ? tr("No real reader") : tr("Reader %1").arg(readerName(scene->impression.reader))};
    if (const Run* run = exploration.runOf(exploration.model()); run && run->data.trainsOn(scene->impression.split)) {
        marks << tr("Used in training");
    }
    if (scene->impression.sampled) {
        marks << tr("Sampled candidates");
    }
    if (exploration.openWorkspace().dataset()->synthetic) {
        marks << tr("Synthetic data");
    }
    if (const auto* view = dynamic_cast<const ViewStage*>(stage_); view && view->tabs().view().isDrawn()) {
        marks << captionOf(view->tabs().view().options());
        marks.removeAll(QString());
    }
    facts_->setText((lines << marks.join(" · ")).join('\n'));
}

} // namespace newsglass::ui
