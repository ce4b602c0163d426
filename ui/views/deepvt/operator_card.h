#pragma once

#include "ui/views/deepvt/deepvt_drawing.h"
#include "viz/widgets/card.h"

namespace newsglass::viz {
class Legend;
}

namespace newsglass::ui::deepvt {

class MuteBoxes;

/// The three operators' maps at one step, each under its tick box, and their mix.
class OperatorCard : public viz::Card {
    Q_OBJECT

public:
    explicit OperatorCard(const MuteBoxes& mutes);

    /// Draws a step's maps. `step` is null when there are no clicks.
    void display(const DeepVtPicture::Step* step, Quantity quantity);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void shareWidth();
    const MuteBoxes& mutes_;
    viz::Legend* legend_;
    QWidget* whole_; ///< The maps with their headings.
    std::array<viz::HeatMap*, 4> maps_{};
};

} // namespace newsglass::ui::deepvt
