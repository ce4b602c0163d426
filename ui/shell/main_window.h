#pragma once

#include "ui/state/open_workspace.h"

#include <QLockFile>
#include <QStackedWidget>

class QMenu;

namespace newsglass::ui {

class Frame;
class Notice;
struct Shelf;

/// The window. It opens workspaces, one at a time, and remembers the recent ones and its own geometry in QSettings.
class MainWindow : public QStackedWidget {
    Q_OBJECT
public:
    /// Without a `device`, models run on the best one there is. The user's demo starts as a copy of `trainedDemo`
    /// where that file exists, and is otherwise built and trained.
    explicit MainWindow(std::optional<Device> device = {}, QString trainedDemo = {});
    /// Waits for training to stop.
    ~MainWindow() override;

    /// Opens a workspace, or makes an empty one if there is no such file. With a `view`, Explore starts on that.
    void openOrCreate(const std::filesystem::path& file, std::optional<Session> view = {});
    /// Opens the workspace that was open last; or, if there is none, the demo.
    void openLast();

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    /// Asks whether to close, if that would lose changes. Returns whether it asked.
    bool askIfUnsaved();
    void addWorkspaceActions();
    void listRecent(QMenu& menu);
    void chooseWorkspace();
    void openDemo();
    /// Opens a workspace. The present one stays until this one has opened.
    void open(const std::filesystem::path& file, OpenWorkspace::IfAbsent ifAbsent, std::optional<Screen> screen = {});
    void load(const std::filesystem::path& file, OpenWorkspace::IfAbsent ifAbsent, std::optional<Screen> screen);
    void adopt(Shelf shelf, std::optional<Screen> screen);
    void closeWorkspace();
    /// Closes the open workspace, whose files are gone, and opens the one that now holds its contents.
    void moveTo(const std::filesystem::path& rescued);
    void refuse(const QString& message);
    std::filesystem::path folderToOffer() const;

    std::optional<Device> device_;
    QString trainedDemo_;
    Notice* notice_;
    QString news_;                ///< A message to be said once the next workspace has opened.
    std::optional<Session> view_; ///< A case to be shown then.
    QAction* saveAs_ = nullptr;
    OpenWorkspace* openWorkspace_ = nullptr;
    OpenWorkspace* opening_ = nullptr;
    Frame* frame_ = nullptr;
    QLockFile demoLock_; ///< The lock held by the one window that may train the demo unasked.
};

} // namespace newsglass::ui
