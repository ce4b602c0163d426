#pragma once

#include "ui/views/why/why_controller.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace newsglass::viz {
class SegmentedControl;
}

namespace newsglass::ui {

class AgreementCard;
class AlikeRow;
class ClicksCard;
class CounterfactualCard;
class WordsCard;

struct WhyContext {
    ViewContext view;
    Submit explain; ///< For long work, which nothing else may have to wait for.
    Submit lookUp;  ///< For short reads of the workspace.
};

/// The Why tab: what moved the candidate under any model, as measured by re-running it.
class WhyView : public ModelView {
    Q_OBJECT
public:
    explicit WhyView(const WhyContext& context, QWidget* parent = nullptr);

    /// In place of `present`.
    void ask(WhyRequest asked);
    /// Marks `chosen` in the row of models. The reasons of the active ones among `runs` go side by side.
    void setModels(std::string_view chosen, std::vector<Run> runs);
    /// Warns if the run is known to rank unlike the workspace's other system.
    void checkAgreement();
    /// The last stage is on show, and so is every other model's column.
    bool isSettled() const;

    QString howToRead() const override;

signals:
    void modelChosen(const std::string& model);
    void leaveOutWanted(const std::vector<std::string>& articles);
    /// An article of the catalogue is to be ranked with the candidates, and selected.
    void whyNotWanted(const std::string& article);

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();
    void draw();
    void drawClicks();
    void updateControls();
    void pickRival();
    void pickAbsentee();

    Submit lookUp_;
    WhyController* controller_;
    WhyRequest request_;
    viz::SegmentedControl* models_;
    QComboBox* baselines_;
    QPushButton* rival_;
    QPushButton* unpin_;
    QPushButton* whyNot_;
    QCheckBox* sideBySide_;
    QLabel* warning_;
    ClicksCard* clicks_;
    AlikeRow* alike_;
    WordsCard* words_;
    CounterfactualCard* counterfactual_;
    AgreementCard* agreement_;
};

} // namespace newsglass::ui
