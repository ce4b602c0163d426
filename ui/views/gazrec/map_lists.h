#pragma once

#include "ui/views/gazrec/gazrec_drawing.h"

#include <set>

namespace newsglass::viz {
class Card;
}

namespace newsglass::ui {

class MatchGauges;

/// The two cards below the map: the nearest real vectors and the match, or else what a lassoed group holds.
class MapLists : public QWidget {
    Q_OBJECT

public:
    struct Group {
        std::set<int> members;
        int real = 0; ///< The number of real vectors; `generated` counts the others.
        int generated = 0;
    };

    MapLists();

    void showNearest(const GazrecPicture& picture, const viz::CategoryMarks& marks, MapSide side);
    void showGroup(const GazrecMap& map, const Group& group, const viz::CategoryMarks& marks, MapSide side);
    void setLit(const QString& id);

signals:
    void picked(int member);
    /// Emitted with the member under the pointer, or -1 for none.
    void hovered(int member);

private:
    void setLassoed(bool lassoed);

    std::vector<int> memberOfRow_;
    viz::Card* listCard_;
    viz::BarList* nearest_;
    viz::BarList* group_;
    viz::Card* sideCard_;
    MatchGauges* match_;
    viz::BarList* categories_;
};

} // namespace newsglass::ui
