#include "viz/widgets/entry_list.h"

#include "viz/canvas/paint.h"
#include "viz/widgets/badge.h"

namespace newsglass::viz {
namespace {

constexpr double twoLines = 38;

} // namespace

void EntryList::setEntries(std::vector<Entry> entries) {
    entries_ = std::move(entries);
    rearrange();
}

void EntryList::setPicked(int spot) {
    if (std::exchange(picked_, spot) != spot) {
        reveal(spot);
        update();
    }
}

std::vector<Datum> EntryList::numbers() const {
    std::vector<Datum> all;
    for (const Entry& entry : entries_) {
        if (entry.value) {
            all.push_back({entry.title, entry.badge, *entry.value});
        }
    }
    return all;
}

Canvas::Arrangement EntryList::arrange(QSizeF room) {
    const auto count = static_cast<double>(entries_.size());
    const double step = details_ == Details::Always || count * twoLines <= room.height()
                            ? twoLines
                            : std::clamp(std::floor(room.height() / count), 21.0, 28.0);
    Arrangement result{.height = count * step};
    for (int row = 0; row < count; ++row) {
        result.spots.emplace_back(-5, row * step + 1, room.width() + 7, step - 2);
    }
    return result;
}

void EntryList::draw(QPainter& painter, const QRectF& exposed) const {
    for (int spot = 0; spot < std::ssize(entries_); ++spot) {
        const QRectF& box = spots()[spot];
        if (!box.intersects(exposed)) {
            continue;
        }
        const Entry& entry = entries_[spot];
        const bool detailed = box.height() > 30;
        paintRowState(painter, box, spot == picked_, false);
        QRectF line(box.left() + 6, box.top() + (detailed ? 2 : 0), box.width() - 10, detailed ? 17 : box.height());
        if (entry.swatch) {
            paintRounded(painter, centredAt({line.left() + 4, line.center().y()}, {8, 8}), 2,
                         Scale{*entry.swatch}.ramp().at(0.68));
            line.setLeft(line.left() + 14);
        }
        if (detailed) {
            paintText(painter, line.translated(0, 15), entry.detail, viz::font(Type::Caption), theme().muted);
        }
        if (!entry.badge.isEmpty()) {
            const double width = badgeWidth(entry.badge);
            paintBadge(painter, centredAt({line.right() - width / 2, line.center().y()}, {width, badgeHeight}),
                       entry.badge);
            line.setRight(line.right() - width - 4);
        }
        paintText(painter, line, entry.title, viz::font(Type::Row, spot == picked_ ? QFont::DemiBold : QFont::Normal),
                  theme().ink);
    }
}

} // namespace newsglass::viz
