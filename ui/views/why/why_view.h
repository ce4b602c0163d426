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
class ThemesCard;
class CounterfactualCard;
class WordsCard;

/// The Why tab: what moved the candidate under any model, as measured by re-running it.
class WhyView : public ModelView {
    Q_OBJECT
public:
    /// `compared` are the keys of the models that get a column side by side.
    WhyView(const ViewContext& context, const std::vector<std::string>& compared);

    /// Shows the explanation for a request. Call it in place of `present`.
    void ask(WhyRequest asked);
    /// Offers `models`, of which `chosen` is marked. The reasons of the active ones among `runs` go side by side.
    void setModels(std::string_view chosen, const std::vector<std::string>& models, std::vector<Run> runs);
    /// Looks among `all` for other seeds of the chosen run, if there is one. Without any, it offers to train some.
    void setSeeds(const Run* chosen, std::span<const Run> all, bool canTrain);
    /// Warns if the run is known to rank unlike the workspace's other system.
    void checkAgreement();

    QString howToRead() const override;
    std::vector<ViewOption> options() override;

signals:
    void modelChosen(const std::string& model);
    void seedsWanted(const newsglass::Run& run);
    void leaveOutWanted(const std::vector<std::string>& articles);
    /// Emitted when an article of the catalogue is to be ranked with the candidates, and selected.
    void whyNotWanted(const std::string& article);

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();
    void draw();
    void drawThemes();
    void showWarnings();
    void updateControls();
    void pickRival();
    void pickAbsentee();

    Worker& records_;
    WhyController* controller_;
    WhyRequest request_;
    std::vector<std::string> caveats_;
    QString disagreement_;
    viz::SegmentedControl* models_;
    QComboBox* list_; ///< Takes the place of `models_` for a baseline, and where any model is connected.
    QPushButton* rival_;
    QPushButton* unpin_;
    QPushButton* whyNot_;
    QCheckBox* sideBySide_;
    QPushButton* moreSeeds_;
    QLabel* warning_;
    ThemesCard* themes_;
    AlikeRow* alike_;
    WordsCard* words_;
    CounterfactualCard* counterfactual_;
    AgreementCard* agreement_;
};

} // namespace newsglass::ui
