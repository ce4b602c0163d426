#include "ui/screens/overview/board_grid.h"

#include "ui/widgets/controls.h"
#include "viz/widgets/card.h"
#include "viz/widgets/legend.h"

namespace newsglass::ui {

BoardGrid::BoardGrid() {
    auto* columns = row(viz::metric::cardGap);
    for (std::size_t place = 0; place < slots_.size(); ++place) {
        Slot& slot = slots_[place];
        slot = {new viz::Card, new viz::FigureTable({}), new viz::Legend(72),
                place % 2 == 0 ? column(viz::metric::cardGap) : slots_[place - 1].column};
        if (place % 2 == 0) {
            columns->addLayout(slot.column, 1);
        }
        slot.legend->setScale({}, {viz::Language::Activation});
        slot.card->addLegend(slot.legend);
        slot.card->addCanvas(slot.table);
        slot.card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        slot.column->addWidget(slot.card);
        slot.table->setCursor(Qt::PointingHandCursor);
        connect(slot.table, &viz::Canvas::picked, this, [this, place](int spot) { pick(place, spot); });
    }
    setLayout(columns);
}

void BoardGrid::draw(std::shared_ptr<const Page> page) {
    const bool same = page_ && page_->basis->choice == page->basis->choice;
    page_ = std::move(page);
    for (std::size_t place = 0; place < slots_.size(); ++place) {
        const auto& [card, table, legend, column] = slots_[place];
        const Board& board = page_->boards[place];
        card->setTitle(board.title);
        card->setCaption(board.caption);
        table->setAccessibleName(board.title);
        table->setEmptyText(board.emptyText);
        table->setData(board.table);
        if (!same) {
            table->reveal(-1);
        }
        legend->setVisible(table->isShaded());
        column->setStretchFactor(card, board.height);
        card->setHidden(board.title.isEmpty());
    }
    QLayout* right = slots_.back().column;
    dynamic_cast<QBoxLayout&>(*layout()).setStretchFactor(right, right->isEmpty() ? 0 : 1);
}

void BoardGrid::unpick() {
    for (const Slot& slot : slots_) {
        slot.table->setPickedRow(-1);
    }
}

void BoardGrid::pick(std::size_t place, int spot) {
    const std::shared_ptr<const Page> page = page_;
    const QPoint cell = slots_[place].table->cellOf(spot);
    const std::vector<Cohort>& cohorts = page->boards[place].cohorts.at(cell.y());
    if (cohorts.empty()) {
        return;
    }
    const auto cohort = std::find_if(cohorts.begin() + std::clamp<std::ptrdiff_t>(cell.x(), 0, std::ssize(cohorts) - 1),
                                     cohorts.end(), [](const Cohort& each) { return each.picks != nullptr; });
    if (cohort != cohorts.end()) {
        unpick();
        slots_[place].table->setPickedRow(cell.y());
        emit chosen(*cohort, page->basis);
    }
}

} // namespace newsglass::ui
