#pragma once

#include "ui/views/digat/digat_drawing.h"

class QSlider;

namespace newsglass::viz {
class Card;
class Label;
class Legend;
class SegmentedControl;
} // namespace newsglass::viz

namespace newsglass::ui {

class ContextFlow;

/// DIGAT's tab: the candidate's graph beside the reader's, layer by layer, and what passes between them.
class DigatView : public ModelView {
    Q_OBJECT

public:
    explicit DigatView(const ViewContext& context, QWidget* parent = nullptr);

    void draw(DigatPicture picture, const Shown& shown);
    QString howToRead() const override;

protected:
    void refresh() override;

private:
    struct GraphCard {
        viz::Card* card = nullptr;
        viz::Graph* graph = nullptr;
        viz::Label* note = nullptr;
        viz::Legend* legend = nullptr;
        int ringed = -1;
    };

    GraphCard makeGraphCard(const QString& title);
    void layOut();
    void followClick();
    void ringReaderNode(int node);
    void drawStage();
    void drawGraph(const GraphCard& card, digat::DrawnGraph drawn);

    DigatPicture picture_;
    std::shared_ptr<const viz::CategoryMarks> marks_;
    bool thresholdChosen_ = false; ///< Until the user moves it, it is set to suit each picture.

    viz::SegmentedControl* layers_;
    QSlider* threshold_;
    viz::Label* thresholdText_;
    GraphCard news_;
    GraphCard reader_;
    viz::Card* gateCard_;
    viz::BarList* gate_;
    viz::Card* contextCard_;
    viz::Legend* contextLegend_;
    ContextFlow* contexts_;
    viz::Card* topicCard_;
    viz::BarList* topics_;
};

} // namespace newsglass::ui
