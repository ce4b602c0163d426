#include "ui/views/model_view.h"

#include "ui/views/intervention_strip.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"
#include "viz/widgets/label.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTimer>

namespace newsglass::ui {

Question Shown::question() const {
    const std::size_t place = std::ranges::find(scored.candidates, rival, &Article::id) - scored.candidates.begin();
    const bool pinned = place < scored.candidates.size() && place != candidate;
    return {scored, candidate, pinned ? std::optional(place) : std::nullopt, seed, ranks};
}

ModelView::ModelView(ViewContext context, QWidget* parent)
    : QWidget(parent),
      context_(std::move(context)),
      pages_(new QStackedWidget),
      notice_(new Notice),
      picture_(new QWidget),
      sentence_(new viz::Label(viz::Type::Sentence)),
      subLine_(new viz::Label(viz::Type::Row, &viz::Theme::secondary)),
      runName_(new viz::Label(viz::Type::Row, &viz::Theme::muted)),
      verdict_(new viz::Label(viz::Type::Caption, &viz::Theme::secondary)),
      controls_(new QHBoxLayout),
      content_(new QWidget),
      strip_(new InterventionStrip),
      patience_(new QTimer(this)) {
    sentence_->setObjectName("sentence");
    runName_->setObjectName("runName");
    runName_->setMaximumWidth(320);
    sentence_->setMaximumLines(3);
    subLine_->setMaximumLines(3);
    controls_->setSpacing(8);

    auto* second = new QHBoxLayout;
    second->setSpacing(16);
    second->addWidget(subLine_, 1);
    second->addWidget(runName_, 0, Qt::AlignTop);

    auto* column = new QVBoxLayout(picture_);
    column->setContentsMargins(16, 14, 16, 12);
    column->setSpacing(0);
    column->addWidget(sentence_);
    column->addSpacing(4);
    column->addLayout(second);
    column->addSpacing(10);
    column->addLayout(controls_);
    column->addSpacing(12);
    column->addWidget(content_, 1);
    column->addWidget(verdict_);
    column->addWidget(strip_);
    verdict_->setObjectName("verdict");
    verdict_->setFixedHeight(22);
    verdict_->hide();

    pages_->addWidget(notice_);
    pages_->addWidget(picture_);
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins({});
    outer->addWidget(pages_);

    connect(strip_, &InterventionStrip::liftWanted, this, [this](const std::vector<Applied>& lifted) {
        const QString step = lifted.size() == 1 ? tr("Lift: %1").arg(viz::fromUtf8(lifted[0].label))
                                                : tr("Lift %1 interventions").arg(lifted.size());
        edit(step, [&](WhatIf& edits, const Case& /*logged*/) {
            std::erase_if(edits.interventions,
                          [&](const Applied& applied) { return std::ranges::count(lifted, applied) > 0; });
        });
    });

    patience_->setSingleShot(true);
    patience_->setInterval(600);
    connect(patience_, &QTimer::timeout, this, &ModelView::showNotice);
}

void ModelView::present(Shown shown) {
    // While a run is training, each epoch brings a new picture of the same thing. The old one can stay meanwhile.
    const bool onlyNewer = isDrawn() && shown.run.id == shown_.run.id && shown.run.bestEpoch != shown_.run.bestEpoch;
    shown_ = std::move(shown);
    refresh();
    measureInterventions();
    if (onlyNewer) {
        patience_->stop();
    }
}

void ModelView::choose(const std::vector<ViewChoice>& choices) {
    // They are listed afresh for each, since one may bring another or change its values.
    for (std::size_t place = 0; place < options().size(); ++place) {
        const ViewOption option = options()[place];
        if (const auto choice = std::ranges::find(choices, option.key, &ViewChoice::option); choice != choices.end()) {
            const auto value = std::ranges::find(option.values, choice->value, &ViewOption::Value::key);
            if (const auto wanted = static_cast<int>(value - option.values.begin());
                value != option.values.end() && wanted != option.current) {
                option.set(wanted);
            }
        }
    }
}

void ModelView::measureInterventions() {
    std::vector<Applied> own = shown_.whatIf.interventions;
    std::erase_if(own, [this](const Applied& applied) {
        return applied.intervention.model != shown_.run.model || !shown_.run.isOwn();
    });
    strip_->display(own);
    if (own.empty()) {
        context_.interaction.retire(strip_);
        return;
    }
    context_.interaction.ask(
        strip_,
        [shown = shown_](JobContext& job) {
            return interventionSteps(job.client.trained(shown.run), shown.scored, shown.candidate, job.progress);
        },
        [this](std::vector<Placing> steps) { strip_->showSteps(std::move(steps)); },
        [this](const QString& message) { strip_->explainFailure(message); });
}

void ModelView::edit(const QString& step, const Edit& change) const {
    if (context_.edit) {
        context_.edit(step, change);
    }
}

void ModelView::toggle(const Intervention& intervention, const QString& label) const {
    edit(shown_.whatIf.holds(intervention) ? tr("Lift: %1").arg(label) : label,
         [&](WhatIf& edits, const Case& /*logged*/) { edits.toggle({intervention, label.toStdString()}); });
}

void ModelView::explainAbsence(const QString& reason, const QString& action, std::function<void()> act) {
    context_.interaction.retire(this);
    emit withdrawn();
    patience_->stop();
    notice_->say(reason, action, std::move(act));
    strip_->display({});
    showNotice();
    setState(State::Absent);
}

void ModelView::expectPicture() {
    context_.interaction.retire(this);
    emit withdrawn();
    if (state_ != State::Loading) {
        notice_->sayBusy(tr("Running the model…"));
        patience_->start();
        setState(State::Loading);
    }
}

QString ModelView::sentence() const {
    return pages_->currentWidget() == picture_ ? sentence_->text() : notice_->text();
}

void ModelView::showPicture(const std::function<void()>& draw) {
    patience_->stop();
    runName_->setText(runTitle(shown_.run));
    pages_->setCurrentWidget(picture_);
    draw();
    setState(State::Drawn);
}

void ModelView::explainFailure(const QString& message) {
    explainAbsence(tr("This picture could not be made. %1").arg(message), tr("Try again"), [this] { present(shown_); });
}

void ModelView::keepControlsOnShow(const QString& sentence) {
    QWidget* whole = std::exchange(picture_, content_);
    pages_->removeWidget(whole);
    delete layout()->replaceWidget(pages_, whole);
    delete whole->layout()->replaceWidget(content_, pages_);
    pages_->addWidget(content_);
    whole->show();
    noticeSentence_ = sentence;
    showNotice();
}

void ModelView::showNotice() {
    pages_->setCurrentWidget(notice_);
    if (!noticeSentence_.isEmpty()) {
        setSentence(noticeSentence_, {});
        runName_->setText({});
    }
}

void ModelView::setVerdict(const QString& text) {
    verdict_->setText(text);
    verdict_->setHidden(text.isEmpty());
}

void ModelView::setSentence(const QString& sentence, const QString& subLine) {
    if (!noticeSentence_.isEmpty()) {
        // A shorter sentence must not pull the controls from under the pointer.
        sentence_->setMinimumHeight(underMouse() ? sentence_->height() : 0);
    }
    sentence_->setText(sentence);
    subLine_->setText(subLine);
}

void ModelView::setState(State state) {
    state_ = state;
    emit stateChanged();
}

} // namespace newsglass::ui
