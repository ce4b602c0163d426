#pragma once

#include "ui/views/digat/digat_drawing.h"

class QCheckBox;
class QPushButton;
class QSlider;

namespace newsglass::viz {
class Card;
class Label;
class SegmentedControl;
} // namespace newsglass::viz

namespace newsglass::ui {

namespace digat {
class GraphCard;
}

/// DIGAT's tab: the candidate's graph beside the reader's, layer by layer, and what each part of them does.
class DigatView : public ModelView {
    Q_OBJECT

public:
    static Bookmark slide(Guide& guide);

    explicit DigatView(const ViewContext& context, QWidget* parent = nullptr);

    void draw(DigatPicture picture, const Shown& shown);
    QString howToRead() const override;
    std::vector<ViewOption> options() override;

protected:
    void refresh() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOutControls();
    void layOutCards();
    void setCutting(bool cutting);
    void followClick();
    void ringReaderNode(int node);
    void drawStage();
    void drawBars(Quantity quantity, int stage);

    DigatPicture picture_;
    Shown drawn_;                  ///< What `picture_` is of.
    bool thresholdChosen_ = false; ///< Whether the user has set the threshold; until then it suits each reader.

    QuantitySwitch* quantity_;
    viz::SegmentedControl* layers_;
    QSlider* threshold_;
    viz::Label* thresholdText_;
    QCheckBox* interaction_;
    QPushButton* cutting_;
    digat::GraphCard* news_;
    digat::GraphCard* reader_;
    viz::Card* sourceCard_;
    viz::BarList* sources_;
    viz::Card* clickCard_;
    viz::BarList* clicks_;
    viz::Card* topicCard_;
    viz::BarList* topics_;
    /// Holds the place of the strip of interventions, so that the first cut does not squeeze the graphs.
    QWidget* foot_;
    viz::Label* hint_;
};

} // namespace newsglass::ui
