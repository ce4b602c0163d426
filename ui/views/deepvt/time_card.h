#pragma once

#include "ui/views/deepvt/deepvt_drawing.h"
#include "viz/widgets/card.h"

#include <QPushButton>

namespace newsglass::viz {
class Legend;
}

namespace newsglass::ui::deepvt {

class Timeline;

/// The clicks and their attention, above the three view-by-time maps. Its signals count steps of the whole history.
class TimeCard : public viz::Card {
    Q_OBJECT

public:
    TimeCard();

    void display(const Maps& maps, const viz::CategoryMarks& marks, const Cell& picked);
    void setLit(const QString& article);
    ViewOption closeUpOption() { return optionOf("close-up", *closeUp_); }
    ViewOption fitOption() { return optionOf("fit", *fitted_); }

signals:
    void stepPicked(int step);
    void cellPicked(newsglass::ui::deepvt::Cell cell);
    /// Emitted with the step under the pointer, or -1 for none.
    void stepHovered(int step);
    void stepDropped(int from, int to);
    /// Emitted when the close-up or the scale is switched, so that `display` must be called again.
    void reframed();

private:
    void moveWindow(int steps, int picked);

    Window window_;
    QPushButton* closeUp_;
    QPushButton* fitted_;
    viz::Legend* attentionLegend_;
    viz::Legend* mapLegend_;
    Timeline* timeline_;
    std::array<viz::HeatMap*, stages.size()> maps_{};
};

} // namespace newsglass::ui::deepvt
