#pragma once

#include "ui/views/model_view.h"

class QComboBox;

namespace newsglass::viz {
class SegmentedControl;
}

namespace newsglass::ui {

class CounterpartChooser;
class ExperimentPage;
class MapPage;
class Scanner;
class ScanPage;
class TapPage;
class OpenWorkspace;
struct Inspections;
struct ScanRequest;

/// The Internals tab: every tap of whichever run it is presented with, drawn from the taps' declared axes alone.
class InternalsView : public ModelView {
    Q_OBJECT
public:
    explicit InternalsView(const ViewContext& context, QWidget* parent = nullptr);

    /// Adds what needs a window's workers: the choice of model, comparison, the scan and the export of tensors.
    void attach(OpenWorkspace& openWorkspace, Scanner& scanner);
    /// Sets the model that the chooser names. Emits nothing.
    void setModel(std::string_view model);

    QString howToRead() const override;
    std::vector<ViewOption> options() override;

signals:
    void modelChosen(const std::string& model);

protected:
    void refresh() override;
    void explainFailure(const QString& message) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class Page { Pass, Flow, Patch, Worth, Scan, Map };

    void draw(std::shared_ptr<const Inspections> seen);
    void showPage(Page page);
    /// The page on show, if it is one of those that run the model many times.
    ExperimentPage* experiment() const;
    ExperimentPage* makeExperiment(Page page);
    bool isMapping() const;
    bool isScanning() const;
    ScanRequest scanRequest() const;
    /// What the latest scan found of the head on show, if it was of this run.
    QString scanVerdict() const;
    void describe();

    Worker& interaction_;
    Worker& explaining_;
    viz::SegmentedControl* pageChooser_;
    std::map<Page, ExperimentPage*> experiments_; ///< Each is made when first opened.
    TapPage* taps_;
    QStackedWidget* pages_;
    QWidget* articles_;
    std::shared_ptr<const Inspections> seen_;
    Shown drawn_;
    bool away_ = false; ///< Whether another tab or screen is open.

    // These are null until `attach`.
    OpenWorkspace* openWorkspace_ = nullptr;
    Scanner* scanner_ = nullptr;
    QComboBox* models_ = nullptr;
    CounterpartChooser* counterparts_ = nullptr;
    QWidget* against_ = nullptr;
    viz::SegmentedControl* comparison_ = nullptr;
    ScanPage* scan_ = nullptr; ///< The scan's page, made when first opened.
    MapPage* map_ = nullptr;
};

} // namespace newsglass::ui
