#pragma once

#include "ui/screens/explore/model_tabs.h"
#include "ui/screens/story/stage.h"

namespace newsglass::ui {

/// The stage of a tab of Explore, or of one of its panels.
class ViewStage : public Stage {
public:
    ViewStage(const Bookmark& bookmark, OpenWorkspace& openWorkspace, TrainQueue& queue);

    ModelTabs& tabs() const { return *tabs_; }
    /// From now on leaves out the view's buttons and switches.
    void dropControls();

    bool isSettled() const override;
    QString failure() const override;
    Report::Page page() override;

private:
    bool isDrawnWhole() const;
    /// Hides what is not to be seen. A view shows its parts anew whenever it draws.
    void tidy();

    ModelTabs* tabs_;
    QPointer<QWidget> panel_; ///< The only panel on show, if any.
    bool searched_ = false;   ///< Whether the panels have been looked for.
    bool dropsControls_ = false;
};

} // namespace newsglass::ui
