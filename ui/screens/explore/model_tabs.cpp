#include "ui/screens/explore/model_tabs.h"

#include "core/recommend/baselines.h"
#include "core/runtime/run_data.h"
#include "ui/screens/explore/epoch_bar.h"
#include "ui/screens/explore/model_start.h"
#include "ui/views/internals/internals_view.h"
#include "ui/views/shared/idea_verdict.h"
#include "ui/views/shared/reading_note.h"
#include "ui/views/why/why_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

namespace newsglass::ui {

ModelTabs::ModelTabs(Exploration& exploration, TrainQueue& queue)
    : exploration_(exploration),
      queue_(queue),
      strip_(new Panel(Qt::BottomEdge)),
      bar_(new QTabBar),
      pages_(new QStackedWidget),
      epochs_(new QWidget),
      export_(exportButton(exploration.openWorkspace().records(), [this] { return exportable(); })),
      tabs_(2 + models_.size()) {
    bar_->setAccessibleName(tr("Model"));
    bar_->setDrawBase(false);
    bar_->setExpanding(false);
    bar_->setUsesScrollButtons(false);
    bar_->setTabToolTip(bar_->addTab(tr("Why")), tr("What moved this candidate, measured by re-running the model"));
    for (const std::string& model : models_) {
        const int tab = bar_->addTab(modelName(model));
        bar_->setTabToolTip(tab, viz::plainTooltip(viz::fromUtf8(modelInfo(model).summary)));
    }
    bar_->setTabToolTip(bar_->addTab(tr("Internals")), tr("Every tapped tensor of any model, by layer and head"));

    QMenu& exports = *export_->menu();
    exports.addSeparator();
    exports.addAction(tr("Technical report as PDF…"), this, [this] { emit reportWanted(Format::Pdf); });
    exports.addAction(tr("Technical report as HTML…"), this, [this] { emit reportWanted(Format::Html); });

    strip_->setFixedHeight(viz::metric::tabBar);
    auto* tools = row(4, {16, 0, 10, 0});
    tools->addWidget(bar_, 0, Qt::AlignBottom);
    tools->addStretch();
    tools->addWidget(readingNoteButton([this] { return openTab().view->howToRead(); }));
    tools->addWidget(export_);
    strip_->setLayout(tools);

    // A view's own wishes for room must not push the window past a small screen.
    pages_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* layout = column(0);
    layout->addWidget(strip_);
    layout->addWidget(pages_, 1);
    layout->addWidget(epochs_);
    epochs_->setLayout(column(0));
    epochs_->layout()->addWidget(new EpochBar(exploration));
    setLayout(layout);

    connect(bar_, &QTabBar::currentChanged, this, [this](int tab) {
        choose({});
        if (tab > 0 && tab <= std::ssize(models_)) {
            exploration_.openTab(ExploreTab::Model, models_[tab - 1]);
        } else {
            exploration_.openTab(tab == 0 ? ExploreTab::Why : ExploreTab::Internals);
        }
    });
    connect(&exploration, &Exploration::changed, this, &ModelTabs::refresh);
    connect(&exploration.selection(), &Selection::candidateChanged, this, &ModelTabs::refresh);
    connect(&exploration.selection(), &Selection::rivalChanged, this, &ModelTabs::refresh);
    connect(&exploration.selection(), &Selection::impressionChanged, this, [this] { choose({}); });
    start_ = new ModelStart(exploration.openWorkspace(), this);
    connect(start_, &ModelStart::changed, this, &ModelTabs::refresh);
    connect(&exploration.openWorkspace(), &OpenWorkspace::runsChanged, this, &ModelTabs::refresh, Qt::QueuedConnection);
    connect(&queue, &TrainQueue::changed, this, &ModelTabs::refresh);
    refresh();
}

void ModelTabs::hideBar() {
    strip_->hide();
    epochs_->hide();
}

int ModelTabs::openIndex() const {
    if (exploration_.tab() != ExploreTab::Model) {
        return exploration_.tab() == ExploreTab::Why ? 0 : bar_->count() - 1;
    }
    return 1 + static_cast<int>(std::ranges::find(models_, exploration_.model()) - models_.begin());
}

ModelTabs::Tab& ModelTabs::openTab() {
    const int index = openIndex();
    Tab& tab = tabs_[index];
    if (!tab.view) {
        tab.view = makeView();
        tab.view->setAccessibleName(tr("%1 picture").arg(bar_->tabText(index)));
        pages_->addWidget(tab.view);
        connect(tab.view, &ModelView::stateChanged, this, &ModelTabs::followView);
    }
    const QSignalBlocker silence(bar_);
    bar_->setCurrentIndex(index);
    pages_->setCurrentWidget(tab.view);
    return tab;
}

ModelView* ModelTabs::makeView() {
    if (exploration_.tab() == ExploreTab::Model) {
        return findView(exploration_.model())->make(viewContext());
    }
    return exploration_.tab() == ExploreTab::Why ? makeWhy() : makeInternals();
}

ModelView* ModelTabs::makeInternals() {
    internals_ = new InternalsView(viewContext(), nullptr);
    internals_->attach(exploration_.openWorkspace(), exploration_.scanner());
    connect(internals_, &InternalsView::modelChosen, &exploration_, &Exploration::chooseModel);
    return internals_;
}

ModelView* ModelTabs::makeWhy() {
    why_ = new WhyView(viewContext(), models_);
    connect(&exploration_.openWorkspace(), &OpenWorkspace::agreementsChanged, why_, &WhyView::checkAgreement);
    connect(why_, &WhyView::modelChosen, &exploration_, &Exploration::chooseModel);
    connect(why_, &WhyView::whyNotWanted, &exploration_, &Exploration::askWhyNot);
    connect(why_, &WhyView::leaveOutWanted, this, [this](const std::vector<std::string>& articles) {
        WhatIf whatIf = exploration_.whatIf();
        whatIf.leftOut.insert(articles.begin(), articles.end());
        exploration_.setWhatIf(std::move(whatIf));
    });
    connect(why_, &WhyView::seedsWanted, this, [this](const Run& run) {
        // Or the newest seed would take its place.
        exploration_.openWorkspace().setActiveRun(run.id);
        for (TrainRequest& request : moreSeedsOf(run, exploration_.openWorkspace().runs(), 2)) {
            queue_.start(std::move(request));
        }
    });
    return why_;
}

ViewContext ModelTabs::viewContext() const {
    const auto edit = [this](const QString& step, const Edit& change) {
        if (const auto& scene = exploration_.scene(); scene && !exploration_.isLoading()) {
            WhatIf edits = exploration_.whatIf();
            change(edits, scene->logged);
            exploration_.setWhatIf(std::move(edits), step);
        }
    };
    OpenWorkspace& workspace = exploration_.openWorkspace();
    return {exploration_.selection(), workspace.interaction(), workspace.explaining(), workspace.records(), edit};
}

void ModelTabs::refresh() {
    Tab& tab = openTab();
    if (tab.view == why_) {
        why_->setModels(exploration_.model(), exploration_.openWorkspace().models(), exploration_.runs());
        why_->setSeeds(exploration_.runOf(exploration_.model()), exploration_.openWorkspace().runs(),
                       !queue_.holds(exploration_.model()));
    } else if (tab.view == internals_) {
        internals_->setModel(exploration_.model());
    }
    const auto before = std::exchange(tab.subject, subjectFor(*tab.view));
    if (const auto& subject = tab.subject; subject && subject != before) {
        const Ranking& ranking = *exploration_.ranker().current(exploration_.model());
        auto shown = shownFor(*subject->scene, ranking, subject->candidate, exploration_.openWorkspace().marks());
        shown.rival = subject->rival;
        if (tab.view == why_) {
            why_->ask(askedAbout(std::move(shown), subject->scene, ranking));
        } else {
            tab.view->present(std::move(shown));
        }
    }
    if (const Run* run = exploration_.runOf(exploration_.model()); run && tab.view != why_ && tab.view != internals_) {
        judge(tab, *run);
    }
    followView();
}

void ModelTabs::judge(Tab& tab, const Run& run) {
    const bool settled = run.state != RunState::Training;
    const std::pair judged(run.id, settled ? run.bestEpoch : 0);
    if (std::exchange(tab.judged, judged) == judged) {
        return;
    }
    OpenWorkspace& workspace = exploration_.openWorkspace();
    // A slide is not worth the measuring, and shows a verdict only if one is stored.
    const bool measuring = !strip_->isHidden();
    Worker& worker = measuring ? workspace.auditing() : workspace.records();
    ModelView* view = tab.view;
    view->setVerdict(settled && measuring ? tr("Measuring what its main idea is worth on this data…") : QString());
    worker.retire(view);
    if (settled) {
        worker.ask(
            view, [run, measuring](JobContext& job) { return ideaVerdict(job.client, run, measuring, job.progress); },
            [view](const QString& verdict) { view->setVerdict(verdict); },
            [view](const QString& message) {
                view->setVerdict(tr("What its main idea is worth could not be measured. %1").arg(message));
            });
    }
}

void ModelTabs::followView() {
    const bool drawn = view().isDrawn();
    export_->setEnabled(drawn);
    emit drawnChanged(drawn);
    if (drawn && choicesWait_) {
        // Not from within the view's own drawing, which a control may start again.
        const auto apply = [this] {
            if (view().isDrawn() && std::exchange(choicesWait_, false)) {
                view().choose(std::vector(choices_));
            }
        };
        QMetaObject::invokeMethod(this, apply, Qt::QueuedConnection);
    }
}

const std::vector<ViewChoice>& ModelTabs::choices() {
    if (!choicesWait_ && view().isDrawn()) {
        choices_ = choicesOf(view().options());
    }
    return choices_;
}

void ModelTabs::choose(std::vector<ViewChoice> choices) {
    choices_ = std::move(choices);
    choicesWait_ = !choices_.empty();
}

bool ModelTabs::isBusy() {
    const ViewContext context = viewContext();
    return context.interaction.isBusyFor(this) || context.explaining.isBusyFor(this) ||
           context.records.isBusyFor(this) || (choicesWait_ && view().isDrawn());
}

std::optional<ModelTabs::Subject> ModelTabs::subjectFor(ModelView& view) {
    const auto& scene = exploration_.scene();
    const Ranking* ranking = exploration_.ranker().current(exploration_.model());
    const auto candidate = scene ? scene->findCandidate(exploration_.selection().candidate()) : std::nullopt;
    if (!exploration_.failure().isEmpty() && !exploration_.isLoading()) {
        view.explainAbsence(exploration_.failure(), tr("Show an example"), [this] { exploration_.showExample(); });
    } else if (!exploration_.openWorkspace().activeRun(exploration_.model())) {
        explainUntrained(view);
    } else if (&view == internals_ && isBaseline(exploration_.model())) {
        view.explainAbsence(
            tr("%1 is a simple rule, so it has no internals to look into.").arg(modelName(exploration_.model())),
            tr("Go back to the models"), [this] { exploration_.hideBaseline(); });
    } else if (!ranking || !candidate) {
        view.expectPicture();
    } else if (!ranking->failure.isEmpty()) {
        explainUnranked(view, *ranking);
    } else if (const Article& article = *scene->logged.candidates[*candidate]; article.missing) {
        view.explainAbsence(tr("The log shows %1 as a candidate but has no text for it, so there is nothing to draw. "
                               "Choose another row of the ranking.")
                                .arg(viz::fromUtf8(article.id)));
    } else {
        return Subject{scene,
                       ranking->whatIf,
                       *candidate,
                       ranking->run.id,
                       ranking->run.bestEpoch,
                       exploration_.selection().rival(),
                       ranking->run.name};
    }
    return {};
}

void ModelTabs::explainUntrained(ModelView& view) {
    const auto name = modelName(exploration_.model());
    if (const Run* connected = exploration_.openWorkspace().connectedModel(exploration_.model())) {
        auto [text, action, act] = start_->offerFor(*connected);
        view.explainAbsence(text, action, std::move(act));
    } else if (queue_.holds(exploration_.model())) {
        view.explainAbsence(tr("%1 is in training. Its picture appears here after its first epoch.").arg(name),
                            tr("Watch the training"), [this] { emit trainScreenWanted(); });
    } else {
        view.explainAbsence(tr("%1 is not trained yet.").arg(name), tr("Train %1").arg(name),
                            [this] { queue_.start({.model = exploration_.model()}); });
    }
}

void ModelTabs::explainUnranked(ModelView& view, const Ranking& ranking) {
    const QString reason = tr("%1 could not rank this impression. %2").arg(runTitle(ranking.run), ranking.failure);
    // They may name a head that only another run has.
    WhatIf lifted = ranking.whatIf;
    if (std::erase_if(lifted.interventions,
                      [&](const Applied& applied) { return applied.intervention.model == ranking.run.model; }) > 0) {
        view.explainAbsence(reason, tr("Lift its interventions"),
                            [this, lifted] { exploration_.setWhatIf(lifted, tr("Lift interventions")); });
    } else {
        view.explainAbsence(reason, tr("Try again"), [this] { exploration_.ranker().retryFailures(); });
    }
}

Exportable ModelTabs::exportable() {
    const Tab& tab = openTab();
    const Subject& subject = *tab.subject;
    Credits credits = creditsFor(*exploration_.openWorkspace().dataset(), *subject.scene, subject.candidate,
                                 subject.whatIf, exploration_.runOf(exploration_.model()));
    credits.settings = captionOf(tab.view->options());
    return {*tab.view, credits,
            (tab.view == why_         ? "why-"
             : tab.view == internals_ ? "internals-"
                                      : "") +
                exploration_.model()};
}

} // namespace newsglass::ui
