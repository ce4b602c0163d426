#pragma once

#include "core/values/health.h"

#include <QWidget>

class QComboBox;

namespace newsglass::viz {
class Card;
class XyPlot;
} // namespace newsglass::viz

namespace newsglass::ui {

class Worker;

/// Plots of a run's heads and gradients at each epoch. It reads them only while it is on show.
class HealthPlots : public QWidget {
    Q_OBJECT
public:
    explicit HealthPlots(Worker& records);

    /// Shows a run's health; `run` is empty for one that has yet to begin.
    void present(const std::optional<Run>& run);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Stage {
        RunId run = 0;
        int epochs = 0;

        bool operator==(const Stage&) const = default;
    };

    void load();
    void adopt(std::vector<EpochHealth> epochs);
    void drawChosen();

    Worker& records_;
    Stage wanted_;
    Stage asked_;
    bool loading_ = false;
    std::vector<EpochHealth> epochs_;
    QComboBox* taps_;
    QComboBox* checks_;
    viz::XyPlot* entropy_;
    viz::XyPlot* flags_;
    viz::XyPlot* check_;
    viz::XyPlot* gradients_;
    viz::Card* entropyCard_;
    viz::Card* flagCard_;
    viz::Card* checkCard_;
};

} // namespace newsglass::ui
