#pragma once

#include "ui/views/digat/digat_drawing.h"

class QCheckBox;
class QPushButton;
class QSlider;

namespace newsglass::viz {
class Card;
class Label;
class Legend;
class SegmentedControl;
} // namespace newsglass::viz

namespace newsglass::ui {

class ContextFlow;
namespace digat {
class GraphCard;
}

/// DIGAT's tab: the candidate's graph beside the reader's, layer by layer, and what passes between them.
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

    DigatPicture picture_;
    Shown drawn_;                  ///< What `picture_` is of.
    bool thresholdChosen_ = false; ///< Whether the user has set the threshold; until then it suits each reader.

    viz::SegmentedControl* layers_;
    QSlider* threshold_;
    viz::Label* thresholdText_;
    QCheckBox* interaction_;
    QPushButton* cutting_;
    digat::GraphCard* news_;
    digat::GraphCard* reader_;
    viz::Card* gateCard_;
    viz::BarList* gate_;
    viz::Card* contextCard_;
    viz::Legend* contextLegend_;
    ContextFlow* contexts_;
    viz::Card* topicCard_;
    viz::BarList* topics_;
    /// Holds the place of the strip of interventions, so that the first cut does not squeeze the graphs.
    QWidget* foot_;
    viz::Label* hint_;
};

} // namespace newsglass::ui
