#include "core/recommend/baselines.h"
#include "ui/screens/overview/board_grid.h"
#include "ui/screens/overview/choice_bar.h"
#include "ui/screens/overview/overview_screen.h"
#include "ui/screens/overview/question_bar.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"
#include "viz/widgets/label.h"

#include <QPushButton>
#include <QStackedWidget>

// A page is made on the worker of explanations, which is idle while Overview is on show, so that it never waits for
// scoring. What needs a model follows on the worker of audits.

namespace newsglass::ui {

std::optional<Activity> OverviewScreen::activity() const {
    const std::optional<Activity> scoring = loader_->activity();
    return scoring ? scoring : explaining_;
}

void OverviewScreen::refresh() {
    if (!isVisible()) {
        return;
    }
    bar_->setVisible(openWorkspace_.dataset().has_value());
    if (!openWorkspace_.dataset()) {
        showAbsence();
        return;
    }
    OverviewChoice choice = resolved();
    std::vector first{choice.focus, choice.rival};
    for (const ModelInfo* baseline : allBaselines()) {
        first.emplace_back(baseline->key);
    }
    loader_->follow(choice.split, std::move(first));
    if (const auto& log = loader_->survey().log) {
        std::erase_if(choice_.slice, [&](const overview::Condition& condition) { return !log->mayName(condition); });
        choice.slice = choice_.slice;
    }
    bar_->reflect(choice);
    if (page_ && page_->settled.part != choice.part) {
        questions_->hide();
    }
    stopExplaining(unexplained_);
    openWorkspace_.explaining().retire(this);
    drawing_ = loader_->survey().find(choice.focus) != nullptr;
    if (!drawing_) {
        showAbsence();
        return;
    }
    openWorkspace_.explaining().ask(
        this,
        [basis = PageBasis{loader_->survey(), choice, openWorkspace_.marks()}](JobContext& job) {
            return std::make_shared<const Page>(makePage(basis, job, false));
        },
        [this](std::shared_ptr<const Page> page) { adopt(std::move(page)); },
        [this](const QString& message) {
            drawing_ = false;
            showAbsence();
            notice_->say(message, tr("Try again"), [this] { refresh(); });
        });
}

void OverviewScreen::adopt(std::shared_ptr<const Page> page) {
    page_ = std::move(page);
    drawing_ = false;
    const bool drawn = !page_->boards.front().title.isEmpty();
    const bool trained = std::ranges::any_of(openWorkspace_.recommenders(), [this](const Run& run) {
        return run.origin != Origin::Baseline && openWorkspace_.activeRun(run.model);
    });
    QString unstarted;
    for (const std::string& model : openWorkspace_.models()) {
        if (openWorkspace_.connectedModel(model) && !openWorkspace_.activeRun(model)) {
            unstarted += tr("%1 appears here once you start it in Explore. ").arg(modelName(model));
        }
    }
    sentence_->setText(page_->basis->rows.empty()
                           ? tr("Fewer than %1 readers are in this slice, or in one combination of its values.")
                                 .arg(overview::fewestSliceReaders)
                           : page_->sentence);
    const auto leftOut = std::ranges::count_if(openWorkspace_.runs(), [&](const Run& run) {
        return run.origin != Origin::Kept && run.bestEpoch > 0 && run.data.trainsOn(page_->basis->log().split);
    });
    const QString seen =
        leftOut == 0
            ? QString()
            : tr("Left out, as these impressions were used in training: %1. ").arg(viz::counted(leftOut, "run"));
    subLine_->setText(trained || !unstarted.isEmpty()
                          ? unstarted + seen + page_->subLine
                          : tr("No model is trained yet, so these are the baselines alone. %1").arg(page_->subLine));
    export_->setEnabled(drawn);
    questions_->reflect(page_);
    grid_->draw(page_);
    body_->setCurrentIndex(drawn ? 1 : 0);
    if (!drawn && !choice_.slice.empty()) {
        notice_->say(tr("There is nothing to show for this slice."), tr("Clear the filter"),
                     [this] { edit([](OverviewChoice& choice) { choice.slice.clear(); }); });
    } else if (!drawn) {
        notice_->say(tr("There is nothing to show on this page."), tr("Show the exposure"),
                     [this] { edit([](OverviewChoice& choice) { choice.part = OverviewChoice::Part::Exposure; }); });
    }
    if (page_->awaitsReasons && unexplained_.isEmpty()) {
        explain(*page_->basis);
    }
}

void OverviewScreen::explain(const PageBasis& basis) {
    Job job;
    job.work = [this, basis](JobContext& context) -> Delivery {
        return [this, page = std::make_shared<const Page>(makePage(basis, context, true))] {
            stopExplaining({});
            adopt(page);
        };
    };
    job.failed = [this](const QString& message) {
        stopExplaining(tr("The sample could not be explained. %1").arg(message));
    };
    job.progressed = [this](const QString& /*stage*/, double fraction) {
        explaining_->fraction = fraction;
        emit activityChanged();
    };
    explaining_ = Activity{tr("Explaining a sample for %1").arg(viz::fromUtf8(basis.focus->recommenderId.name)),
                           {},
                           [this] { stopExplaining(tr("Explaining the sample was stopped.")); }};
    openWorkspace_.auditing().retire(this);
    openWorkspace_.auditing().add(this, std::move(job));
    emit activityChanged();
}

void OverviewScreen::stopExplaining(const QString& why) {
    openWorkspace_.auditing().retire(this);
    explaining_.reset();
    unexplained_ = why;
    showTrouble();
    emit activityChanged();
}

} // namespace newsglass::ui
