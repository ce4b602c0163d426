#pragma once

#include "ui/screens/overview/page.h"

class QVBoxLayout;

namespace newsglass::viz {
class Card;
class Legend;
} // namespace newsglass::viz

namespace newsglass::ui {

/// A page's cards, in two columns.
class BoardGrid : public QWidget {
    Q_OBJECT
public:
    BoardGrid();

    void draw(std::shared_ptr<const Page> page);
    void unpick();

signals:
    void chosen(const Cohort& cohort, const std::shared_ptr<const PageBasis>& basis);

private:
    struct Slot {
        viz::Card* card = nullptr;
        viz::FigureTable* table = nullptr;
        viz::Legend* legend = nullptr;
        QVBoxLayout* column = nullptr;
    };

    void pick(std::size_t place, int spot);

    std::array<Slot, 4> slots_;
    std::shared_ptr<const Page> page_;
};

} // namespace newsglass::ui
