#pragma once

#include "ui/explore/exploration.h"
#include "ui/jobs/activity.h"

#include <QWidget>

namespace newsglass::ui {

class OverviewScreen : public QWidget {
    Q_OBJECT
public:
    OverviewScreen(Workbench& workbench, Exploration& exploration);

    std::optional<Activity> activity() const;
    /// Its slice and layout, for the session. What cannot be read takes its default.
    QJsonObject state() const;
    void restore(const QJsonObject& state);

signals:
    void screenWanted(Screen screen);
    void activityChanged();
    void stateChanged();
};

} // namespace newsglass::ui
