#pragma once

#include "ui/screens/explore/model_tabs.h"

namespace newsglass::ui {

/// A bookmark's view, live, with an Exploration of its own: what is done here changes neither Explore nor the bookmark.
class Stage : public QWidget {
    Q_OBJECT
public:
    Stage(OpenWorkspace& openWorkspace, TrainQueue& queue, const Session& view);

    Exploration& exploration() const { return *exploration_; }
    ModelTabs& tabs() const { return *tabs_; }
    /// Whether nothing more will be drawn unless someone does something.
    bool isSettled() const;
    /// The candidate's rank in words: "CAST ranks it 4th of 16; without the edits, 1st." The edits follow, and a
    /// warning if the bookmark's run has been deleted.
    QString standing() const;

private:
    std::vector<RunId> runs_;
    Exploration* exploration_;
    ModelTabs* tabs_;
};

} // namespace newsglass::ui
