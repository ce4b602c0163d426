#include "ui/shell/frame.h"

#include "ui/screens/audit/audit_screen.h"
#include "ui/screens/data/data_screen.h"
#include "ui/screens/explore/explore_screen.h"
#include "ui/screens/explore/model_tabs.h"
#include "ui/screens/overview/overview_screen.h"
#include "ui/screens/story/keep_buttons.h"
#include "ui/screens/story/story_screen.h"
#include "ui/screens/story/verdicts.h"
#include "ui/screens/train/train_screen.h"
#include "ui/shell/menus.h"
#include "ui/shell/rail.h"
#include "ui/shell/selection_bar.h"
#include "ui/shell/status_bar.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/menu_keys.h"

#include <QMenu>

namespace newsglass::ui {
namespace {

Session startingSession(const OpenWorkspace& openWorkspace) {
    return openWorkspace.session().value_or(
        Session{.screen = openWorkspace.dataset() ? Screen::Explore : Screen::Data});
}

} // namespace

Frame::Frame(OpenWorkspace& openWorkspace, Shelf shelf, const QList<QAction*>& workspaceActions)
    : openWorkspace_(openWorkspace),
      story_(new Story(openWorkspace, std::move(shelf))),
      exploration_(new Exploration(openWorkspace, startingSession(openWorkspace))),
      queue_(new TrainQueue(openWorkspace)),
      audits_(new AuditQueue(openWorkspace)),
      files_(new FileJobs(openWorkspace)),
      rail_(new Rail),
      headings_(new QStackedWidget),
      screens_(new QStackedWidget),
      explore_(new ExploreScreen(*exploration_, *queue_, *files_, startingSession(openWorkspace))),
      overview_(new OverviewScreen(openWorkspace, *exploration_)),
      storyActions_(new StoryActions(*story_, *exploration_, *explore_, *queue_, *this)),
      status_(new StatusBar(openWorkspace)) {
    addScreens();
    auto* main = column(0);
    main->addWidget(makeTopBar(workspaceActions));
    main->addWidget(screens_, 1);
    auto* upper = row(0);
    upper->addWidget(rail_);
    upper->addLayout(main, 1);
    auto* layout = column(0);
    layout->addLayout(upper, 1);
    layout->addWidget(status_);
    setLayout(layout);
    showScreen(startingSession(openWorkspace).screen);

    overview_->restore(startingSession(openWorkspace).overview);

    // On a steady beat rather than after a lull, which someone who keeps working would never leave.
    connect(&saver_, &QTimer::timeout, this, &Frame::saveSession);
    saver_.start(500);
    connect(rail_, &Rail::chosen, this, &Frame::showScreen);
    connectJobs();
    keepVerdicts(openWorkspace, *audits_);
}

void Frame::showScreen(Screen screen) {
    rail_->setCurrent(screen);
    headings_->setCurrentIndex(static_cast<int>(screen));
    screens_->setCurrentIndex(static_cast<int>(screen));
}

void Frame::showCase(const Session& view) {
    exploration_->open(view);
    showScreen(Screen::Explore);
}

void Frame::takeFocus() {
    // Explore gives it to the ranking by itself.
    if (screens_->currentWidget() != explore_) {
        setFocus();
    }
}

void Frame::completeDemo() {
    if (openWorkspace_.dataset()) {
        queue_->completeEveryModel();
    } else {
        files_->buildDemo();
        showScreen(Screen::Explore);
    }
}

void Frame::saveCopy(const std::filesystem::path& file) {
    files_->saveCopy(file, session());
}

void Frame::saveSession() {
    if (!story_->isSwitching()) {
        openWorkspace_.saveSession(session());
    }
}

QWidget* Frame::makeTopBar(const QList<QAction*>& workspaceActions) {
    auto* menu = button("Newsglass", Look::Quiet);
    menu->setObjectName("workspaceMenu");
    menu->setAccessibleName(tr("Workspace menu"));
    setMenuKeys(*menu, Qt::Key_F10);
    fillMenu(*addMenu(*menu), workspaceActions, {*this, *rail_, *exploration_, *storyActions_});
    headings_->addWidget(new SelectionBar(*exploration_, *story_, *storyActions_));
    for (const auto& text :
         {tr("See how the runs do across the whole audience"), tr("Test whether the explanations hold on this data"),
          tr("Train models, follow their curves and choose the runs to explore"),
          tr("Import a click log and see what it holds"),
          tr("Put bookmarks in order, present them, and export them as a report")}) {
        auto* heading = new QWidget;
        auto* line = row(0, {6, 1, 0, 0});
        line->addWidget(new viz::Label(viz::Type::Row, &viz::Theme::muted, text), 1);
        if (static_cast<Screen>(headings_->count()) <= Screen::Audit) {
            line->addLayout(keepButtons(*heading, *story_, *storyActions_));
        }
        heading->setLayout(line);
        headings_->addWidget(heading);
    }

    auto* bar = new Panel(Qt::BottomEdge);
    bar->setFixedHeight(viz::metric::selectionBar);
    auto* layout = row(2, {7, 0, 16, 1});
    layout->addWidget(menu);
    layout->addWidget(headings_, 1);
    bar->setLayout(layout);
    return bar;
}

void Frame::addScreens() {
    auto* audit = new AuditScreen(openWorkspace_, *audits_);
    auto* train = new TrainScreen(openWorkspace_, *queue_);
    auto* data = new DataScreen(openWorkspace_, *files_);
    connect(train, &TrainScreen::modelWanted, this, [this](const std::string& model) {
        exploration_->openTab(ExploreTab::Why);
        exploration_->chooseModel(model);
        showScreen(Screen::Explore);
    });
    screens_->addWidget(explore_);
    screens_->addWidget(overview_);
    screens_->addWidget(audit);
    screens_->addWidget(train);
    screens_->addWidget(data);
    addStory();
    storyActions_->follow(*overview_, *audit);
    connect(explore_, &ExploreScreen::screenWanted, this, &Frame::showScreen);
    connect(overview_, &OverviewScreen::screenWanted, this, &Frame::showScreen);
    connect(audit, &AuditScreen::screenWanted, this, &Frame::showScreen);
    connect(train, &TrainScreen::dataWanted, this, [this] { showScreen(Screen::Data); });
    connect(train, &TrainScreen::exploreWanted, this, [this](const std::string& model) {
        exploration_->releaseRuns();
        exploration_->chooseModel(model);
        showScreen(Screen::Explore);
    });
    connect(data, &DataScreen::trainWanted, this, [this] { showScreen(Screen::Train); });
    connect(data, &DataScreen::demoWanted, this, [this] {
        if (openWorkspace_.dataset()) {
            emit demoWanted();
        } else {
            completeDemo();
        }
    });
}

void Frame::addStory() {
    auto* screen = new StoryScreen(*story_, *queue_, *storyActions_);
    screens_->addWidget(screen);
    connect(screen, &StoryScreen::screenWanted, this, &Frame::showScreen);
    connect(screen, &StoryScreen::openWanted, this, [this](const Bookmark& bookmark) {
        if (bookmark.isOfImpression()) {
            exploration_->open(bookmark.view);
            explore_->tabs().choose(bookmark.view.choices);
            showScreen(Screen::Explore);
        } else if (bookmark.kind == Bookmark::Kind::Overview) {
            overview_->restore(bookmark.view.overview);
            showScreen(Screen::Overview);
        }
    });
    connect(storyActions_, &StoryActions::screenWanted, this, &Frame::showScreen);
    connect(storyActions_, &StoryActions::workspaceWanted, this,
            [this](const std::filesystem::path& file) { emit workspaceMade(file, std::nullopt); });
    connect(story_, &Story::leaving, this, &Frame::saveSession);
    connect(story_, &Story::switched, this, [this](const Session& session) {
        exploration_->restore(session);
        explore_->restore(session);
        overview_->restore(session.overview);
    });
    connect(story_, &Story::pseudonymsChanged, this, [this] {
        overview_->restore(overview_->state());
        update();
    });
}

void Frame::connectJobs() {
    connect(queue_, &TrainQueue::changed, this, &Frame::showActivities);
    connect(queue_, &TrainQueue::progressed, this, &Frame::showActivities);
    connect(audits_, &AuditQueue::changed, this, &Frame::showActivities);
    connect(audits_, &AuditQueue::progressed, this, &Frame::showActivities);
    connect(overview_, &OverviewScreen::activityChanged, this, &Frame::showActivities);
    connect(&storyActions_->jobs(), &StoryJobs::changed, this, &Frame::showActivities);
    connect(files_, &FileJobs::changed, this, &Frame::showActivities);
    connect(exploration_, &Exploration::changed, this, &Frame::showActivities);
    connect(&exploration_->ranker(), &Ranker::progressed, this, &Frame::showActivities);
    connect(&exploration_->scanner(), &Scanner::changed, this, &Frame::showActivities);
    connect(&exploration_->scanner(), &Scanner::progressed, this, &Frame::showActivities);

    connect(&openWorkspace_, &OpenWorkspace::troubled, this,
            [this](const QString& message) { showProblem(this, message); });
    connect(&openWorkspace_, &OpenWorkspace::readerErased, this, [this] {
        if (!files_->isErasing()) {
            emit readerErased(tr("A reader has been erased, so the workspace was read again."));
        }
    });
    connect(queue_, &TrainQueue::failed, this, [this] { showScreen(Screen::Train); });
    connect(files_, &FileJobs::failed, this, [this](FileJobs::Kind kind, const QString& message) {
        if (kind != FileJobs::Kind::Demo && kind != FileJobs::Kind::Copy) {
            showScreen(Screen::Data);
        } else {
            showProblem(this, message);
        }
    });
    connect(files_, &FileJobs::finished, this, [this](FileJobs::Kind kind, const std::filesystem::path& file) {
        if (kind == FileJobs::Kind::Demo) {
            queue_->completeEveryModel();
        } else if (kind == FileJobs::Kind::Erase) {
            emit readerErased(files_->receipt().trimmed());
        } else if (file != openWorkspace_.file()) {
            emit workspaceMade(file, kind == FileJobs::Kind::Import ? std::optional(Screen::Data) : std::nullopt);
        }
    });
}

void Frame::showActivities() {
    std::vector<Activity> running;
    for (const auto& activity :
         {files_->activity(), queue_->activity(), audits_->activity(), overview_->activity(),
          storyActions_->jobs().activity(), exploration_->activity(), exploration_->scanner().activity()}) {
        if (activity) {
            running.push_back(*activity);
        }
    }
    status_->showActivities(running);
}

Screen Frame::screenOnShow() const {
    return static_cast<Screen>(screens_->currentIndex());
}

Session Frame::session() const {
    Session session = exploration_->session();
    session.name = story_->session();
    session.screen = screenOnShow();
    session.overview = overview_->state();
    explore_->record(session);
    return session;
}

} // namespace newsglass::ui
