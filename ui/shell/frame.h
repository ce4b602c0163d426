#pragma once

#include "ui/screens/explore/exploration.h"
#include "ui/state/bookmark.h"
#include "ui/state/file_jobs.h"
#include "ui/state/train_queue.h"

#include <QWidget>

class QStackedWidget;

namespace newsglass::ui {

class AuditQueue;
class ExploreScreen;
class OverviewScreen;
class Rail;
class StatusBar;
class Story;
class StoryActions;

/// Everything in the window that belongs to one workspace: the rail, the bars and the screens.
class Frame : public QWidget {
    Q_OBJECT
public:
    /// `workspaceActions` fill the menu under the program's name. The open workspace must outlive this.
    Frame(OpenWorkspace& openWorkspace, Shelf shelf, const QList<QAction*>& workspaceActions);

    void showScreen(Screen screen);
    Screen screenOnShow() const;
    /// Shows a case in Explore, as a bookmark would.
    void showCase(const Session& view);
    /// Takes the keyboard without putting a focus ring on any control.
    void takeFocus();
    /// Builds the demo if the workspace is empty, then trains each model that has no finished run.
    void completeDemo();
    void saveCopy(const std::filesystem::path& file);
    /// Saves the session at once. It is otherwise saved twice a second, if it has changed.
    void saveSession();

signals:
    /// Emitted when an import or a copy has filled another file.
    void workspaceMade(const std::filesystem::path& file, std::optional<Screen> screen);
    /// Emitted when a reader has been erased, of whom nothing may stay on screen. `news` is for the user.
    void readerErased(const QString& news);
    /// Emitted when the demo is wanted, and this workspace has other data.
    void demoWanted();

private:
    QWidget* makeTopBar(const QList<QAction*>& workspaceActions);
    void addScreens();
    void addStory();
    void connectJobs();
    void showActivities();
    Session session() const;

    OpenWorkspace& openWorkspace_;
    Story* story_;
    Exploration* exploration_;
    TrainQueue* queue_;
    AuditQueue* audits_;
    FileJobs* files_;
    Rail* rail_;
    QStackedWidget* headings_;
    QStackedWidget* screens_;
    ExploreScreen* explore_;
    OverviewScreen* overview_;
    StoryActions* storyActions_;
    StatusBar* status_;
    QTimer saver_;
};

} // namespace newsglass::ui
