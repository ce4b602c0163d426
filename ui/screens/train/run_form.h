#pragma once

#include "ui/state/train_queue.h"
#include "viz/widgets/card.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QLabel;
class QPushButton;
class QSpinBox;

namespace newsglass::viz {
class SegmentedControl;
}

namespace newsglass::ui {

class DataChoice;
class SettingsEditor;

/// The form that sets up a run, or one for every model, and queues it.
class RunForm : public viz::Card {
    Q_OBJECT
public:
    RunForm(OpenWorkspace& openWorkspace, TrainQueue& queue);

    /// The run that the form describes; nothing while "Every model" is chosen.
    std::optional<TrainRequest> request() const;

signals:
    void queued();

private:
    std::vector<const ModelInfo*> chosenModels() const;
    Preset chosenPreset() const;
    TrainRequest requestFor(const ModelInfo& model) const;
    /// The runs to queue for one model. Throws UsageError for a bad setting or grid.
    std::vector<TrainRequest> requestsFor(const ModelInfo& model) const;
    void offerSettings();
    void offerDevices();
    void nameButton();
    void train();

    OpenWorkspace& openWorkspace_;
    TrainQueue& queue_;
    QComboBox* model_;
    QLabel* summary_;
    viz::SegmentedControl* preset_;
    DataChoice* data_;
    viz::SegmentedControl* target_;
    QComboBox* device_;
    QSpinBox* seed_;
    QSpinBox* seeds_;
    QLineEdit* grid_;
    QCheckBox* keepsEpochs_;
    SettingsEditor* settings_;
    QLabel* problem_;
    QPushButton* reset_;
    QPushButton* train_;
};

} // namespace newsglass::ui
