#pragma once

#include "core/explain/flow.h"
#include "ui/views/internals/experiment_page.h"

class QPushButton;

namespace newsglass::viz {
class Card;
class FlowChart;
class HeatMap;
class Legend;
} // namespace newsglass::viz

namespace newsglass::ui {

/// The flow from the history's words to the score, and the table of word pairs. Picking a part runs the model without
/// it, and sets the real change beside the predicted one.
class FlowPage : public ExperimentPage {
    Q_OBJECT

public:
    FlowPage(Selection& selection, Worker& worker);

    void rest() override;

protected:
    void start() override;

private:
    void draw(Flow flow);
    void tryWithout(const Flow::Node& node);

    Flow flow_;
    std::optional<Flow::Node> tried_;
    viz::Card* flowCard_;
    viz::FlowChart* chart_;
    viz::Label* trial_;
    QPushButton* keep_;
    viz::Legend* legend_;
    viz::HeatMap* table_;
};

} // namespace newsglass::ui
