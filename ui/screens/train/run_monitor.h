#pragma once

#include "ui/screens/train/run_table.h"
#include "ui/widgets/controls.h"

namespace newsglass::ui {

class CurvePlot;
class HealthPlots;
class SignalPlots;

/// The monitor of one run: a sentence on how it stands, what can be done with it, and its curves, health or signals.
class RunMonitor : public QWidget {
    Q_OBJECT
public:
    RunMonitor(OpenWorkspace& openWorkspace, TrainQueue& queue);

    void present(RunRow row);

signals:
    void exploreWanted(const std::string& model);
    /// Emitted when plots that want more room than the curves have come or gone.
    void roomWanted(bool shown);

private:
    void describe();
    void loadCurves();
    /// The stored points, then the live ones that are newer.
    std::vector<CurvePoint> mergedPoints() const;
    void drawCurves();
    void placePlots(const std::vector<std::string>& series);

    OpenWorkspace& openWorkspace_;
    RunRow row_;
    std::vector<CurvePoint> stored_;
    viz::Label* sentence_;
    viz::Label* detail_;
    QProgressBar* progress_;
    QPushButton* stop_;
    QPushButton* resume_;
    QPushButton* activate_;
    QPushButton* explore_;
    QPushButton* export_;
    HealthPlots* health_;
    SignalPlots* signals_;
    QBoxLayout* plotRows_;
    QBoxLayout* sharedPlots_;
    QBoxLayout* ownPlots_;
    std::vector<std::string> series_;
    std::vector<CurvePlot*> plots_; ///< A plot for each series.
};

} // namespace newsglass::ui
