#pragma once

#include "ui/views/deepvt/deepvt_drawing.h"

class QToolButton;

namespace newsglass::viz {
class Card;
} // namespace newsglass::viz

namespace newsglass::ui {

namespace deepvt {
class MuteBoxes;
class OperatorCard;
class TimeCard;
} // namespace deepvt

/// DeepVT's tab: four views of each click through time, and how they attend to each other at one step.
class DeepVtView : public ModelView {
    Q_OBJECT

public:
    static Bookmark slide(Guide& guide);

    explicit DeepVtView(const ViewContext& context, QWidget* parent = nullptr);

    void draw(DeepVtPicture picture, const Shown& shown);
    QString howToRead() const override;
    std::vector<ViewOption> options() override;

protected:
    void refresh() override;

private:
    void layOut();
    QToolButton* moveButton(int steps);
    void followClick();
    void pick(deepvt::Cell cell);
    void movePicked(int to);
    void drawSteps();

    DeepVtPicture picture_;
    Shown drawn_; ///< What `picture_` is of.
    deepvt::Cell picked_;
    std::optional<int> movedTo_; ///< The picked click's step after moves that the picture has yet to show.

    deepvt::MuteBoxes* views_;
    deepvt::MuteBoxes* operators_;
    QuantitySwitch* quantity_;
    QToolButton* earlier_;
    QToolButton* later_;
    deepvt::TimeCard* timeCard_;
    deepvt::OperatorCard* operatorCard_;
    viz::Card* candidateCard_;
    viz::BarList* candidate_;
};

} // namespace newsglass::ui
