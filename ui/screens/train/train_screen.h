#pragma once

#include "ui/screens/train/run_table.h"

#include <QStackedWidget>

class QLabel;
class QPushButton;

namespace newsglass::viz {
class FigureTable;
}

namespace newsglass::ui {

class ExchangeBar;
class RowView;
class RunMonitor;

/// The Train screen: the form for new runs, beside one run's curves and the table of all.
class TrainScreen : public QStackedWidget {
    Q_OBJECT
public:
    TrainScreen(OpenWorkspace& openWorkspace, TrainQueue& queue);

signals:
    void dataWanted();
    /// Emitted when a connected model is to be shown in Explore.
    void modelWanted(const std::string& model);
    void exploreWanted(const std::string& model);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeRunsCard();
    void offerToRename(const Run& run);
    void offerToDelete(const Run& run);
    int rowToShow() const;
    void refresh();

    OpenWorkspace& openWorkspace_;
    RunTable* table_;
    RowView* list_;
    viz::FigureTable* setups_;
    RunMonitor* monitor_;
    QStackedWidget* results_;
    QLabel* problem_;
    QPushButton* rename_;
    QPushButton* delete_;
    ExchangeBar* exchange_ = nullptr;
    std::optional<RunRow> shown_;
    bool picked_ = false; ///< Whether the user has picked a row. Until then the monitor follows the run in training.
    bool refreshing_ = false;
};

} // namespace newsglass::ui
