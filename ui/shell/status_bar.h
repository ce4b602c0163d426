#pragma once

#include "ui/jobs/activity.h"
#include "ui/state/open_workspace.h"
#include "ui/widgets/controls.h"

namespace newsglass::ui {

/// The bar with the workspace, the device, running jobs, why changes are not saved, and whether the data is synthetic.
class StatusBar : public Panel {
    Q_OBJECT
public:
    explicit StatusBar(OpenWorkspace& openWorkspace);

    void showActivities(const std::vector<Activity>& activities);

private:
    class Slot;

    viz::Label* idle_;
    QBoxLayout* jobs_;
    std::vector<Slot*> slots_;
};

} // namespace newsglass::ui
