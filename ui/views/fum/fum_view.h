#pragma once

#include "ui/views/fum/fum_drawing.h"

class QComboBox;

namespace newsglass::viz {
class Card;
class Legend;
class SegmentedControl;
} // namespace newsglass::viz

namespace newsglass::ui {

class HeadChooser;

/// FUM's tab: the history as one tinted document, and the two paths' parts in the result.
class FumView : public ModelView {
    Q_OBJECT

public:
    explicit FumView(const ViewContext& context, QWidget* parent = nullptr);

    void draw(FumPicture picture, const Shown& shown);
    QString howToRead() const override;

protected:
    void refresh() override;

private:
    void layOut();
    void pickSpot(int spot);
    void pickEntry(int entry);
    void followSelection();
    void drawWeights();

    FumPicture picture_;
    Shown drawn_;
    std::vector<FumDrawing::Entry> entries_;
    int pickedEntry_ = -1; ///< Tells apart the clicks of a repeated article.

    viz::SegmentedControl* weights_;
    HeadChooser* heads_;
    QComboBox* fields_;
    viz::SegmentedControl* tint_;
    viz::Card* documentCard_;
    viz::Legend* legend_;
    viz::TintedDocument* document_;
    viz::Waterfall* paths_;
    viz::Card* topCard_;
    viz::BarList* top_;
    viz::Card* fieldCard_;
    viz::BarList* byField_;
};

} // namespace newsglass::ui
