#pragma once

#include "ui/views/internals/tap_drawing.h"
#include "viz/widgets/card.h"

#include <array>

class QPushButton;

namespace newsglass::viz {
class Legend;
class TensorPanel;
} // namespace newsglass::viz

namespace newsglass::ui {

/// One head with its labelled axes, perhaps beside another run's, tied to the selection.
class HeadCard : public viz::Card {
    Q_OBJECT
public:
    explicit HeadCard(Selection& selection);

    /// Draws the head at `place`. One that the drawing lacks leaves the card empty.
    void display(const TapDrawing& drawing, const HeadPlace& place, const Shown& shown);

signals:
    void toggleWanted(const newsglass::Intervention& intervention, const QString& label);

private:
    struct Side {
        viz::TensorPanel* panel = nullptr;
        std::shared_ptr<const TapSheet> sheet = std::make_shared<TapSheet>();
    };

    void toggleHead(bool zero);
    void pick(const Side& side, int row, int column);
    void hover(const Side& side, int row, int column);
    void followSelection();
    void followHover();

    Selection& selection_;
    QPushButton* zero_;
    QPushButton* flatten_;
    viz::Legend* legend_;
    std::array<Side, 2> sides_;
    Slice slice_;
    Shown shown_;
    /// The row and the column under the pointer, which light up on both sides.
    std::optional<AxisItemKey> hoveredRow_;
    std::optional<AxisItemKey> hoveredColumn_;
};

} // namespace newsglass::ui
