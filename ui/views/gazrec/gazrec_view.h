#pragma once

#include "ui/views/gazrec/gazrec_drawing.h"

namespace newsglass::viz {
class Card;
class Label;
class SegmentedControl;
} // namespace newsglass::viz

namespace newsglass::ui {

class RouteGrid;

/// GAZRec's tab: where the reader and the candidate lie among real and generated vectors, and the route taken.
class GazrecView : public ModelView {
    Q_OBJECT

public:
    explicit GazrecView(const ViewContext& context, QWidget* parent = nullptr);

    void draw(GazrecPicture picture, const Shown& shown);
    QString howToRead() const override;

protected:
    void refresh() override;

private:
    struct MapCache;

    void layOut();
    gazrec::Side side() const;
    void open(int member);
    void hoverMember(int member);
    void drawMap();

    std::shared_ptr<MapCache> cache_; ///< Only the worker touches what it holds.
    GazrecPicture picture_;
    Shown drawn_;
    std::vector<int> memberOfSpot_;

    viz::SegmentedControl* sides_;
    viz::SegmentedControl* vectors_;
    viz::Card* mapCard_;
    viz::Scatter* map_;
    viz::Label* key_;
    viz::Label* axes_;
    viz::Card* nearestCard_;
    viz::BarList* nearest_;
    viz::Card* conditionCard_;
    viz::BarList* condition_;
    viz::Card* routeCard_;
    RouteGrid* route_;
};

} // namespace newsglass::ui
