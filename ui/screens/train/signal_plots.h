#pragma once

#include "core/values/run.h"

#include <QStackedWidget>

namespace newsglass::viz {
class XyPlot;
}

namespace newsglass::ui {

class Notice;

/// A run's learned curves of trend, freshness and fatigue, all on one scale.
class SignalPlots : public QStackedWidget {
    Q_OBJECT
public:
    SignalPlots();

    void present(const std::optional<Run>& run);

private:
    Notice* notice_;
    std::vector<viz::XyPlot*> plots_;
    SignalCurves drawn_;
};

} // namespace newsglass::ui
