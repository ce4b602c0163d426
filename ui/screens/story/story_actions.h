#pragma once

#include "ui/screens/story/story_jobs.h"

class QAction;
class QMenu;

namespace newsglass::ui {

class AuditScreen;
class Exploration;
class ExploreScreen;
class OverviewScreen;

/// The actions on bookmarks, sessions and stories, for the menus, the keys and the buttons alike.
class StoryActions : public QObject {
    Q_OBJECT
public:
    /// `frame` owns it, holds its keys and parents its dialogs.
    StoryActions(Story& story, Exploration& exploration, ExploreScreen& explore, TrainQueue& queue, QWidget& frame);

    QAction* bookmark() const { return bookmark_; }
    QAction* report() const { return report_; }
    QAction* present() const { return present_; }
    QAction* pseudonyms() const { return pseudonyms_; }
    /// The actions that open the guided stories, visible only in the demo.
    QAction* guided() const { return guided_; }
    QAction* tour() const { return tour_; }
    const QList<QAction*>& exports() const { return exports_; }
    /// Lets these screens' pages be bookmarked and reported too.
    void follow(OverviewScreen& overview, AuditScreen& audit);
    /// Keeps `menu` filled with the sessions, and the ways to make, rename and delete one.
    void offerSessions(QMenu& menu);
    const StoryJobs& jobs() const { return *jobs_; }

signals:
    void screenWanted(Screen screen);
    void workspaceWanted(const std::filesystem::path& file);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QAction* add(const QString& text, const QKeySequence& keys, const std::function<void()>& act);
    void addExports();
    void listSessions(QMenu& menu);
    bool canTake() const;
    /// A bookmark of what is on show now, provided that `canTake`.
    Bookmark taken() const;
    Bookmark takenOfExplore() const;
    Bookmark takenOfOverview() const;
    void writeOnePage();
    QString title() const;
    void askForReport(const QString& title, const std::vector<Bookmark>& bookmarks, Format format);
    void refresh();

    Story& story_;
    Exploration& exploration_;
    ExploreScreen& explore_;
    OverviewScreen* overview_ = nullptr;
    AuditScreen* audit_ = nullptr;
    QWidget& frame_;
    StoryJobs* jobs_;
    QAction* bookmark_;
    QAction* report_;
    QAction* present_;
    QAction* pseudonyms_;
    QAction* guided_;
    QAction* tour_;
    QList<QAction*> exports_;
};

} // namespace newsglass::ui
