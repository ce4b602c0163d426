#include "ui/overview/overview_screen.h"

#include <QJsonObject>

namespace newsglass::ui {

OverviewScreen::OverviewScreen(Workbench& /*workbench*/, Exploration& /*exploration*/) {}

std::optional<Activity> OverviewScreen::activity() const {
    return {};
}

QJsonObject OverviewScreen::state() const {
    return {};
}

void OverviewScreen::restore(const QJsonObject& /*state*/) {}

} // namespace newsglass::ui
