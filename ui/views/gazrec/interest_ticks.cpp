#include "ui/views/gazrec/interest_ticks.h"

#include "ui/views/shared/phrases.h"
#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

#include <algorithm>

namespace newsglass::ui {
namespace {

constexpr double gap = 4;
constexpr double leastWidth = 120;
constexpr double leastPitch = 24;
constexpr double mostPitch = 44;

void paintTickBox(QPainter& painter, QPointF centre, bool ticked) {
    const viz::Theme& colours = viz::theme();
    viz::paintRounded(painter, viz::centredAt(centre, {12, 12}), 3, ticked ? colours.secondary : colours.card,
                      ticked ? QColor() : colours.muted);
    if (ticked) {
        painter.setPen(QPen(colours.card, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF({{-3, 0.2}, {-0.8, 2.4}, {3, -2.2}}).translated(centre));
    }
}

} // namespace

InterestTicks::InterestTicks(QWidget* parent) : Canvas(tr("The reader’s condition"), parent) {
    setEmptyText(tr("The data has no categories."));
}

void InterestTicks::setCondition(const std::vector<Interest>& condition, const std::vector<Interest>& declared,
                                 const viz::CategoryMarks& marks) {
    tiles_.clear();
    for (const auto& [category, liking] : condition) {
        tiles_.push_back(
            {category, liking, std::ranges::count(declared, category, &Interest::category) > 0, marks.mark(category)});
    }
    std::ranges::sort(tiles_, {}, [&](const Tile& tile) {
        const qsizetype place = marks.names().indexOf(viz::fromUtf8(tile.category));
        return std::pair(place < 0 ? marks.names().size() : place, tile.category);
    });
    rearrange();
}

QString InterestTicks::describe(int spot) const {
    const Tile& tile = tiles_.at(spot);
    return tr("%1, %2\nLiking %3")
        .arg(categoryText(tile.category), tile.ticked ? tr("ticked") : tr("not ticked"), viz::number(tile.liking, 2));
}

std::vector<viz::Datum> InterestTicks::numbers() const {
    std::vector<viz::Datum> result;
    result.reserve(tiles_.size());
    for (const Tile& tile : tiles_) {
        result.push_back({categoryText(tile.category), tr("Liking"), tile.liking});
    }
    return result;
}

viz::Canvas::Arrangement InterestTicks::arrange(QSizeF room) {
    const auto count = static_cast<int>(tiles_.size());
    const auto rowsFor = [count](int columns) { return std::max(1, (count + columns - 1) / columns); };
    int columns = 1;
    while (rowsFor(columns) * 30 > room.height() && (columns + 1) * (leastWidth + gap) <= room.width() + gap) {
        ++columns;
    }
    const double width = std::floor((room.width() + gap) / columns);
    const double pitch = std::clamp(std::floor((room.height() + 2) / rowsFor(columns)), leastPitch, mostPitch);
    Arrangement result{.height = pitch * rowsFor(columns) - 2};
    for (int tile = 0; tile < count; ++tile) {
        const std::div_t place = std::div(tile, columns);
        result.spots.emplace_back(place.rem * width, place.quot * pitch + 1, width - gap, pitch - gap);
    }
    return result;
}

void InterestTicks::draw(QPainter& painter, const QRectF& exposed) const {
    const viz::Theme& colours = viz::theme();
    for (std::size_t i = 0; i < tiles_.size(); ++i) {
        const Tile& tile = tiles_[i];
        const QRectF& box = spots()[i];
        if (!box.intersects(exposed)) {
            continue;
        }
        const bool narrow = box.width() < 150;
        const double pad = narrow ? 4 : 8;
        viz::paintRounded(painter, box, viz::metric::controlRadius, tile.ticked ? colours.selectedRow : QColor(),
                          tile.ticked ? colours.controlBorder : colours.cardBorder);
        const double middle = std::round(box.center().y());
        paintTickBox(painter, {box.left() + pad + 7, middle}, tile.ticked);
        tile.mark.paint(painter, {box.left() + 2 * pad + 18, middle});
        const viz::Type type = narrow ? viz::Type::Caption : viz::Type::Row;
        const QString liking = tile.liking == 0 ? "0" : viz::number(tile.liking, 2);
        QRectF text = box.adjusted(3 * pad + 22, 0, -pad - 1, 0);
        viz::paintText(painter, text, liking, viz::font(type), tile.liking == 0 ? colours.muted : colours.secondary,
                       Qt::AlignRight);
        if (box.width() >= 260) {
            const double bar = std::round(box.width() * 0.36);
            viz::paintBar(painter, {text.right() - 36 - bar, middle - 4, bar, 8}, {viz::Language::Activation, 1},
                          tile.liking);
            text.setRight(text.right() - bar - 16);
        }
        viz::paintText(painter, text.adjusted(0, 0, -viz::textWidth(liking, viz::font(type)) - 2, 0),
                       categoryText(tile.category), viz::font(type, tile.ticked ? QFont::DemiBold : QFont::Normal),
                       colours.ink);
    }
}

} // namespace newsglass::ui
