#include "ui/explore/model_tabs.h"

#include "ui/export/sheet.h"
#include "ui/views/views.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/icons.h"
#include "ui/wording.h"
#include "viz/text.h"

#include <QStackedWidget>
#include <QTabBar>

namespace newsglass::ui {
namespace {

void runOn(Worker& worker, QObject* owner, const ModelJob& request) {
    const auto work = [request](JobContext& job) {
        return request.work(job.bench.recommender(request.run, request.overrides), job.bench.workspace(), job.progress);
    };
    worker.replace(owner, {.work = work, .failed = request.failed});
}

} // namespace

ModelTabs::ModelTabs(Exploration& exploration, TrainQueue& queue)
    : exploration_(exploration),
      queue_(queue),
      bar_(new QTabBar),
      pages_(new QStackedWidget),
      howToRead_(button(tr("How to read this"), Look::Quiet)),
      export_(button(tr("Export PNG"), Look::Quiet)),
      tabs_(modelViews().size()) {
    bar_->setAccessibleName(tr("Model"));
    bar_->setDrawBase(false);
    bar_->setExpanding(false);
    bar_->setUsesScrollButtons(false);
    for (const ViewFactory& factory : modelViews()) {
        const int tab = bar_->addTab(modelName(factory.model));
        bar_->setTabToolTip(tab, viz::plainTooltip(viz::fromUtf8(modelInfo(factory.model).summary)));
    }
    setLeadingIcon(*howToRead_, "info");
    howToRead_->setShortcut(QKeySequence::HelpContents);
    setLeadingIcon(*export_, "export");
    export_->setShortcut(Qt::CTRL | Qt::Key_E);

    auto* strip = new Panel(Qt::BottomEdge);
    strip->setFixedHeight(viz::metric::tabBar);
    auto* tools = row(4, {16, 0, 10, 0});
    tools->addWidget(bar_, 0, Qt::AlignBottom);
    tools->addStretch();
    tools->addWidget(howToRead_);
    tools->addWidget(export_);
    strip->setLayout(tools);

    // A view's own wishes for room must not push the window past a small screen.
    pages_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* layout = column(0);
    layout->addWidget(strip);
    layout->addWidget(pages_, 1);
    setLayout(layout);

    connect(bar_, &QTabBar::currentChanged, this,
            [this](int tab) { exploration_.chooseModel(std::string(modelViews()[tab].model)); });
    connect(howToRead_, &QPushButton::clicked, this, &ModelTabs::showReadingNote);
    connect(export_, &QPushButton::clicked, this, &ModelTabs::exportPicture);
    connect(&exploration, &Exploration::changed, this, &ModelTabs::refresh);
    connect(&exploration.selection(), &Selection::candidateChanged, this, &ModelTabs::refresh);
    connect(&queue, &TrainQueue::changed, this, &ModelTabs::refresh);
    refresh();
}

ModelTabs::Tab& ModelTabs::openTab() {
    const auto factories = modelViews();
    const auto factory = std::ranges::find(factories, exploration_.model(), &ViewFactory::model);
    const auto index = static_cast<int>(factory - factories.begin());
    Tab& tab = tabs_[index];
    if (!tab.view) {
        const auto submit = [&worker = exploration_.workbench().interaction()](QObject* owner, const ModelJob& job) {
            runOn(worker, owner, job);
        };
        tab.view = factory->make({exploration_.selection(), submit}, nullptr);
        tab.view->setAccessibleName(tr("%1 picture").arg(modelName(factory->model)));
        pages_->addWidget(tab.view);
        connect(tab.view, &ModelView::stateChanged, this, [this] { export_->setEnabled(openTab().view->isDrawn()); });
    }
    const QSignalBlocker silence(bar_);
    bar_->setCurrentIndex(index);
    pages_->setCurrentWidget(tab.view);
    return tab;
}

void ModelTabs::refresh() {
    Tab& tab = openTab();
    const auto before = std::exchange(tab.subject, subjectFor(*tab.view));
    if (tab.subject && tab.subject != before) {
        tab.view->present(shownFor(*tab.subject->scene, *exploration_.ranker().current(exploration_.model()),
                                   tab.subject->candidate, exploration_.workbench().marks()));
    }
    export_->setEnabled(tab.view->isDrawn());
}

std::optional<ModelTabs::Subject> ModelTabs::subjectFor(ModelView& view) {
    const auto& scene = exploration_.scene();
    const Ranking* ranking = exploration_.ranker().current(exploration_.model());
    const auto candidate = scene ? scene->findCandidate(exploration_.selection().candidate()) : std::nullopt;
    if (!exploration_.failure().isEmpty() && !exploration_.isLoading()) {
        view.explainAbsence(exploration_.failure(), tr("Show an example"), [this] { exploration_.showExample(); });
    } else if (!exploration_.workbench().activeRun(exploration_.model())) {
        explainUntrained(view);
    } else if (!ranking || !candidate) {
        view.expectPicture();
    } else if (!ranking->failure.isEmpty()) {
        view.explainAbsence(tr("%1 could not rank this impression. %2").arg(runTitle(ranking->run), ranking->failure),
                            tr("Try again"), [this] { exploration_.ranker().retryFailures(); });
    } else if (const Article& article = *scene->logged.candidates[*candidate]; article.missing) {
        view.explainAbsence(tr("The log shows %1 as a candidate but has no text for it, so there is nothing to draw. "
                               "Choose another row of the ranking.")
                                .arg(viz::fromUtf8(article.id)));
    } else {
        return Subject{scene, ranking->whatIf, *candidate, ranking->run.id, ranking->run.bestEpoch};
    }
    return {};
}

void ModelTabs::explainUntrained(ModelView& view) {
    const auto name = modelName(exploration_.model());
    if (queue_.holds(exploration_.model())) {
        view.explainAbsence(tr("%1 is in training. Its picture appears here after its first epoch.").arg(name),
                            tr("Watch the training"), [this] { emit trainScreenWanted(); });
    } else {
        view.explainAbsence(tr("%1 is not trained yet.").arg(name), tr("Train %1").arg(name),
                            [this] { queue_.start({.model = exploration_.model()}); });
    }
}

void ModelTabs::showReadingNote() {
    constexpr int width = 460;
    auto* text = new QLabel(openTab().view->howToRead());
    text->setObjectName("readingNote");
    text->setTextFormat(Qt::RichText);
    text->setWordWrap(true);
    // A label alone would not close on Esc.
    auto* note = new QWidget(this, Qt::Popup);
    note->setAccessibleName(howToRead_->text());
    note->setAttribute(Qt::WA_DeleteOnClose);
    note->setAttribute(Qt::WA_NoMouseReplay);
    note->setLayout(column(0));
    note->layout()->addWidget(text);
    note->ensurePolished();
    note->resize(width, text->heightForWidth(width));
    note->move(mapToGlobal(QPoint(this->width() - width - 16, viz::metric::tabBar + 4)));
    note->show();
}

void ModelTabs::exportPicture() {
    // Drawn now, as the view may have moved on by the time a file is chosen.
    const Tab& tab = openTab();
    const auto& workbench = exploration_.workbench();
    const Subject& subject = *tab.subject;
    const auto credits = creditsFor(*workbench.dataset(), *subject.scene, subject.candidate, subject.whatIf);
    const QImage sheet = drawSheet(*tab.view, credits, 2);
    askForFile(this, FileKind::Picture, tr("Export the picture"), exploration_.model() + ".png",
               [this, sheet](const std::filesystem::path& file) {
                   exploration_.workbench().records().add(
                       this, {.work =
                                  [sheet, file](JobContext& /*job*/) {
                                      saveSheet(sheet, file);
                                      return Delivery();
                                  },
                              .failed = [this](const QString& message) { showProblem(this, message); },
                              .outlastsClosing = true});
               });
}

} // namespace newsglass::ui
