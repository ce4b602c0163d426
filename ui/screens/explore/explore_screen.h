#pragma once

#include "ui/screens/explore/exploration.h"
#include "ui/state/file_jobs.h"
#include "ui/state/train_queue.h"

#include <QStackedWidget>

class QSplitter;

namespace newsglass::ui {

class ModelTabs;
class Notice;
class RankingPanel;

/// The Explore screen: the reader above the ranking, beside the models' tabs; or, without data, the way to get some.
class ExploreScreen : public QStackedWidget {
    Q_OBJECT
public:
    ExploreScreen(Exploration& exploration, TrainQueue& queue, FileJobs& files, const Session& session);

    /// Notes where the user has put the splitters, and how the open tab's options stand.
    void record(Session& session) const;
    /// Puts the splitters and the options back as a session has them.
    void restore(const Session& session);
    ModelTabs& tabs() const { return *tabs_; }

signals:
    void screenWanted(Screen screen);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    OpenWorkspace& openWorkspace_;
    FileJobs& files_;
    Notice* notice_;
    QSplitter* columns_;
    QSplitter* rows_;
    RankingPanel* ranking_;
    ModelTabs* tabs_;
    QList<int> columnSizes_;
    QList<int> rowSizes_;
};

} // namespace newsglass::ui
