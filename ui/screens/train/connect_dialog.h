#pragma once

#include "core/recommend/connected/connection.h"
#include "ui/state/open_workspace.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace newsglass::viz {
class SegmentedControl;
}

namespace newsglass::ui {

/// Connects a model of the user's own. It says where the readers' data will go before any is sent, and then what the
/// checks found.
class ConnectDialog : public QDialog {
    Q_OBJECT
public:
    ConnectDialog(OpenWorkspace& openWorkspace, QWidget* parent);

signals:
    void exploreWanted(const std::string& model);

private:
    QLayout* makeForm();
    connected::Connection::Kind kind() const;
    /// The completed connection of the form. Throws Error.
    connected::Connection connection() const;
    void describe();
    void check();
    void showVerdicts(const connected::Traits& traits);
    void setBusy(bool busy);

    OpenWorkspace& openWorkspace_;
    QWidget* form_;
    QLineEdit* name_;
    viz::SegmentedControl* kind_;
    QLineEdit* target_;
    QPushButton* browse_;
    QLabel* extraName_;
    QLineEdit* extra_; ///< The interpreter of a function, or the variable with an endpoint's token.
    QSpinBox* history_;
    QLabel* destination_;
    QLabel* problem_;
    QLabel* verdicts_;
    QProgressBar* progress_;
    QPushButton* connect_;
    QPushButton* explore_;
};

} // namespace newsglass::ui
