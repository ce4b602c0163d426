#include "ui/screens/story/story_actions.h"

#include "ui/screens/audit/audit_screen.h"
#include "ui/screens/explore/explore_screen.h"
#include "ui/screens/explore/model_tabs.h"
#include "ui/screens/overview/overview_screen.h"
#include "ui/screens/story/briefs.h"
#include "ui/screens/story/facts.h"
#include "ui/screens/story/presenter.h"
#include "ui/screens/story/report_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <QDesktopServices>
#include <QMenu>

namespace newsglass::ui {

StoryActions::StoryActions(Story& story, Exploration& exploration, ExploreScreen& explore, TrainQueue& queue,
                           QWidget& frame)
    : QObject(&frame),
      story_(story),
      exploration_(exploration),
      explore_(explore),
      frame_(frame),
      jobs_(new StoryJobs(story, queue, this)),
      bookmark_(add(tr("&Bookmark this view"), Qt::CTRL | Qt::Key_D,
                    [this] {
                        if (canTake()) {
                            story_.add(taken());
                        }
                    })),
      report_(add(tr("One-page &report…"), QKeySequence::Print, [this] { writeOnePage(); })),
      present_(add(tr("&Present"), Qt::Key_F5,
                   [this, &queue] {
                       // Training would go on as soon as either of two was closed.
                       for (Presenter* former : frame_.findChildren<Presenter*>()) {
                           former->close();
                       }
                       std::vector slides = story_.bookmarks();
                       slides.insert(slides.begin(),
                                     {.title = title(),
                                      .note = todayText() + "\n\n" + dataFact(*story_.openWorkspace().dataset()).text,
                                      .kind = Bookmark::Kind::Text});
                       auto* presenter = new Presenter(story_.openWorkspace(), queue, std::move(slides), &frame_);
                       presenter->showFullScreen();
                       presenter->activateWindow();
                   })),
      pseudonyms_(add(tr("Pse&udonyms"), {}, [this] { story_.setPseudonyms(pseudonyms_->isChecked()); })),
      guided_(add(tr("Open the &guided story"), {}, [this] { jobs_->openGuidedStory(Guided::Board); })),
      tour_(add(tr("Open the tour of the five &models"), {}, [this] { jobs_->openGuidedStory(Guided::Models); })) {
    pseudonyms_->setCheckable(true);
    addExports();
    explore.installEventFilter(this);

    connect(&explore.tabs(), &ModelTabs::reportWanted, this, [this](Format format) {
        if (report_->isEnabled()) {
            askForReport({}, {taken()}, format);
        }
    });
    connect(&explore.tabs(), &ModelTabs::drawnChanged, this, &StoryActions::refresh);
    connect(&story, &Story::changed, this, &StoryActions::refresh);
    connect(&story, &Story::pseudonymsChanged, this, &StoryActions::refresh);
    connect(&story.openWorkspace(), &OpenWorkspace::datasetChanged, this, &StoryActions::refresh);
    connect(jobs_, &StoryJobs::failed, this, [this](const QString& message) { showProblem(&frame_, message); });
    connect(jobs_, &StoryJobs::guidedStoryOpened, this, [this] { emit screenWanted(Screen::Story); });
    connect(jobs_, &StoryJobs::reportWritten, this, [this](const std::filesystem::path& file) {
        showWritten(&frame_, file, [file] { QDesktopServices::openUrl(QUrl::fromLocalFile(fromPath(file))); });
    });
    connect(jobs_, &StoryJobs::excerptWritten, this, [this](const std::filesystem::path& file) {
        showWritten(&frame_, file, [this, file] { emit workspaceWanted(file); });
    });
    refresh();
}

void StoryActions::follow(OverviewScreen& overview, AuditScreen& audit) {
    overview_ = &overview;
    audit_ = &audit;
    overview.installEventFilter(this);
    audit.installEventFilter(this);
    connect(&audit, &AuditScreen::evidenceChanged, this, &StoryActions::refresh, Qt::QueuedConnection);
}

void StoryActions::offerSessions(QMenu& menu) {
    connect(&menu, &QMenu::aboutToShow, this, [this, &menu] { listSessions(menu); });
}

bool StoryActions::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent) {
        QMetaObject::invokeMethod(this, &StoryActions::refresh, Qt::QueuedConnection);
    }
    return false;
}

QAction* StoryActions::add(const QString& text, const QKeySequence& keys, const std::function<void()>& act) {
    QAction* action = frame_.addAction(text, keys);
    connect(action, &QAction::triggered, this, act);
    return action;
}

void StoryActions::addExports() {
    for (const auto& [text, format] : {std::pair(tr("Story as PDF…"), Format::Pdf),
                                       {tr("Story as one HTML file…"), Format::Html},
                                       {tr("Story’s numbers as CSV…"), Format::Csv}}) {
        exports_ << add(text, {}, [this, format = format] { askForReport(title(), story_.bookmarks(), format); });
    }
    exports_ << add(tr("Small workspace of this story…"), {}, [this] {
        askForFile(&frame_, FileKind::NewWorkspace, tr("Export a small workspace"), "story.newsglass",
                   [this](const std::filesystem::path& file) { jobs_->writeExcerpt(file); });
    });
}

void StoryActions::listSessions(QMenu& menu) {
    menu.clear();
    for (const std::string& name : story_.sessions()) {
        QAction* choice = menu.addAction(viz::withoutShortcut(viz::shortened(viz::fromUtf8(name), 80)), this,
                                         [this, name] { story_.openSession(name); });
        choice->setCheckable(true);
        choice->setChecked(name == story_.session());
    }
    const QString name = viz::fromUtf8(story_.session());
    menu.addSeparator();
    menu.addActions({guided_, tour_});
    menu.addAction(tr("New session…"), this, [this] {
        askForName(&frame_, tr("Name the new session"), {}, [this](const QString& given) {
            if (std::ranges::count(story_.sessions(), given.toStdString()) > 0) {
                showProblem(&frame_, tr("There is already a session called %1.").arg(viz::quoted(given)));
            } else {
                story_.openSession(given.toStdString());
            }
        });
    });
    menu.addAction(tr("Rename…"), this, [this, name] {
        askForName(&frame_, tr("Rename the session"), name,
                   [this](const QString& given) { story_.renameSession(given.toStdString()); });
    });
    menu.addAction(tr("Delete…"), this, [this, name] {
        askFirst(&frame_,
                 tr("Delete the session %1, with its edits, %2 and any copies of unfinished runs that only they use? "
                    "This cannot be undone.")
                     .arg(viz::quoted(name), viz::counted(std::ssize(story_.bookmarks()), "bookmark")),
                 tr("Delete the session"), [this] { story_.removeSession(); });
    });
}

QString StoryActions::title() const {
    return titleOfStory(story_.session(), *story_.openWorkspace().dataset());
}

bool StoryActions::canTake() const {
    if (!explore_.isHidden()) {
        return explore_.tabs().view().isDrawn() && !exploration_.isLoading();
    }
    return (overview_ && !overview_->isHidden() && story_.openWorkspace().dataset()) ||
           (audit_ && !audit_->isHidden() && audit_->evidence());
}

Bookmark StoryActions::taken() const {
    if (!explore_.isHidden()) {
        return takenOfExplore();
    }
    return overview_->isHidden() ? auditBookmark(*audit_->evidence()->result, audit_->evidence()->run)
                                 : takenOfOverview();
}

Bookmark StoryActions::takenOfOverview() const {
    const OverviewChoice choice = overview_->resolved();
    Bookmark bookmark{.title = questionOf(choice), .view = {.overview = choice}, .kind = Bookmark::Kind::Overview};
    for (const Run& run : story_.openWorkspace().recommenders()) {
        if (run.key() == choice.focus) {
            bookmark.view.model = run.model;
        }
        // Overview cannot show the copy that would be kept of an unfinished run.
        if ((run.key() == choice.focus || run.key() == choice.rival) && run.state == RunState::Finished) {
            bookmark.view.runs.push_back(run.id);
        }
    }
    return bookmark;
}

void StoryActions::writeOnePage() {
    if (!canTake()) {
        return;
    }
    const Bookmark shown = taken();
    askAboutReport(&frame_, shown.isOfImpression(), [this, shown](const ReportChoice& choice) {
        Bookmark page = shown;
        page.note = choice.note;
        if (page.isOfImpression() && !choice.technical) {
            page.kind = Bookmark::Kind::Answer;
            page.title.clear();
        }
        askForReport({}, {page}, choice.format);
    });
}

Bookmark StoryActions::takenOfExplore() const {
    const Scene& scene = *exploration_.scene();
    Session view = exploration_.session();
    std::erase_if(view.edits, [&](const auto& entry) { return entry.first != scene.impression.key; });
    view.choices = explore_.tabs().choices();
    view.runs.clear();
    for (const Run& run : exploration_.runs()) {
        view.runs.push_back(run.id);
    }
    const ArticleRef& candidate = scene.logged.candidates[scene.findCandidate(view.place.candidate).value()];
    return {.title = headline(*exploration_.whatIf().versionOf(candidate)), .view = std::move(view)};
}

void StoryActions::askForReport(const QString& title, const std::vector<Bookmark>& bookmarks, Format format) {
    const std::string offered = (title.isEmpty() ? "report." : "story.") + extensionOf(format).toStdString();
    askForFile(&frame_, FileKind::Export, title.isEmpty() ? tr("Write a one-page report") : tr("Export the story"),
               offered, [=, this](const std::filesystem::path& file) {
                   const Format named = formatOf(file).value_or(format);
                   if (named == Format::Png || named == Format::Svg) {
                       showProblem(&frame_, tr("A report’s name ends in .pdf, .html or .csv."));
                   } else {
                       jobs_->writeReport({title, bookmarks, file, named});
                   }
               });
}

void StoryActions::refresh() {
    const auto& dataset = story_.openWorkspace().dataset();
    bookmark_->setEnabled(canTake());
    report_->setEnabled(canTake());
    for (QAction* action : exports_ + QList{present_}) {
        action->setEnabled(!story_.bookmarks().empty());
    }
    pseudonyms_->setChecked(story_.usesPseudonyms());
    guided_->setVisible(dataset && dataset->synthetic);
    tour_->setVisible(guided_->isVisible());
}

} // namespace newsglass::ui
