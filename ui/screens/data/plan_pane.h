#pragma once

#include "ui/screens/data/plan_cards.h"
#include "ui/state/open_workspace.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QScrollArea;

namespace newsglass::viz {
class Label;
}

namespace newsglass::ui {

/// The plan for a log and what would become of its rows, with the controls that correct that.
class PlanPane : public QWidget {
    Q_OBJECT
public:
    explicit PlanPane(OpenWorkspace& openWorkspace);

    /// Plans the import of a log. Another log starts without corrections.
    void setLog(const std::filesystem::path& log);
    LogOptions options() const;
    /// Checks every row anew, after a pause.
    void replan();
    /// Ends the checking of rows, so that an import need not wait for it.
    void stopChecking();

private:
    QLayout* makeControls();
    void load(PlanDepth depth);
    void show(const LogPlan& plan, PlanDepth depth);
    void showCards(const LogPlan& plan, const QString& problem);

    OpenWorkspace& openWorkspace_;
    std::filesystem::path log_;
    PlanCards cards_;
    QTimer pause_; ///< The timer that waits for a pause in typing.
    bool shown_ = false;

    viz::Label* sentence_;
    viz::Label* detail_;
    QLabel* problem_;
    QComboBox* purpose_;
    QLineEdit* zone_;
    QComboBox* order_;
    QComboBox* html_;
    QCheckBox* allowLeftOut_;
    QScrollArea* tables_;
};

} // namespace newsglass::ui
