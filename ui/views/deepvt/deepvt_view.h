#pragma once

#include "ui/views/deepvt/deepvt_drawing.h"

namespace newsglass::viz {
class Card;
class Legend;
class SegmentedControl;
} // namespace newsglass::viz

namespace newsglass::ui {

/// DeepVT's tab: four views of each click through time, and how they attend to each other at one step.
class DeepVtView : public ModelView {
    Q_OBJECT

public:
    explicit DeepVtView(const ViewContext& context, QWidget* parent = nullptr);

    void draw(DeepVtPicture picture, const Shown& shown);
    QString howToRead() const override;

protected:
    void refresh() override;

private:
    viz::Card* makeTimeCard();
    void followClick();
    void pick(deepvt::Cell cell);
    void hoverColumn(int column);
    void moveWindow();
    void drawSteps();

    DeepVtPicture picture_;
    std::shared_ptr<const viz::CategoryMarks> marks_;
    deepvt::Cell picked_;
    deepvt::Window window_;

    viz::SegmentedControl* scaling_;
    viz::SegmentedControl* span_;
    QWidget* spanGroup_;
    viz::Legend* attentionLegend_;
    viz::Legend* activationLegend_;
    viz::ColumnChart* timeline_;
    std::array<viz::HeatMap*, 3> maps_{};
    viz::Card* operatorCard_;
    viz::Legend* operatorLegend_;
    std::array<viz::HeatMap*, 4> operators_{};
    viz::Card* candidateCard_;
    viz::BarList* candidate_;
};

} // namespace newsglass::ui
