#pragma once

#include "ui/state/open_workspace.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace newsglass::ui {

/// The two controls that choose a new run's data. They start on the newest, and again whenever a log is added.
class DataChoice : public QObject {
    Q_OBJECT
public:
    DataChoice(OpenWorkspace& openWorkspace, QWidget* parent);

    /// A button whose menu has a tick for each split.
    QWidget* trainOn() const;
    QWidget* testOn() const;
    const RunData& data() const { return data_; }

private:
    void follow();
    void toggleTraining(const std::string& split);
    void testWith(const std::string& split);
    void show();

    OpenWorkspace& openWorkspace_;
    QPushButton* trainOn_;
    QComboBox* testOn_;
    std::vector<SplitSummary> splits_; ///< The labelled splits.
    RunData data_;
};

} // namespace newsglass::ui
