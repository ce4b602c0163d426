#include "ui/export/export_layout.h"

#include "ui/export/view_contents.h"
#include "viz/canvas/canvas.h"
#include "viz/widgets/card.h"

#include <QPainter>
#include <QScrollArea>

#include <numeric>

namespace newsglass::ui {
namespace {

/// The most that a card is lengthened to end where its neighbour does; more would leave it mostly empty.
constexpr int longestStretch = 220;

/// Whether a widget is left out of the figure: it is a control, or holds nothing else.
bool isDropped(const QWidget& widget) {
    const QList<QWidget*> children = shownChildren(widget);
    return isControl(widget) || (widget.metaObject() == &QWidget::staticMetaObject && !children.isEmpty() &&
                                 std::ranges::all_of(children, [](const QWidget* child) { return isDropped(*child); }));
}

/// The rows that hold nothing but what is dropped, each with the gap on one side, as a column one pixel wide.
QRegion freedRows(const std::vector<QRect>& kept, const std::vector<QRect>& dropped) {
    QRegion rows;
    for (const QRect& gone : dropped) {
        int above = -1;
        int below = std::numeric_limits<int>::max();
        bool shared = false;
        for (const QRect& box : kept) {
            if (box.bottom() < gone.top()) {
                above = std::max(above, box.bottom());
            } else {
                below = std::min(below, box.top());
                shared = shared || box.top() <= gone.bottom();
            }
        }
        if (!shared && !kept.empty()) {
            rows +=
                above < 0 ? QRect(0, gone.top(), 1, below - gone.top()) : QRect(0, above + 1, 1, gone.bottom() - above);
        }
    }
    return rows;
}

int heightAbove(const QRegion& rows, int y) {
    const QRegion above = rows & QRect(0, 0, 1, y);
    return std::accumulate(above.begin(), above.end(), 0, [](int sum, const QRect& box) { return sum + box.height(); });
}

} // namespace

ExportLayout::ExportLayout(QWidget& view) : root_(unfold(view)) {
    root_.box.moveTo(0, 0);
}

ExportLayout::Piece ExportLayout::unfold(QWidget& widget) {
    Piece piece{&widget, widget.geometry()};
    int whole = 0;
    if (auto* canvas = qobject_cast<viz::Canvas*>(&widget)) {
        whole = canvas->wholeHeight();
    } else if (const auto* area = qobject_cast<QScrollArea*>(&widget); area && area->widget()) {
        Piece& inner = piece.children.emplace_back(unfold(*area->widget()));
        inner.box.moveTopLeft(area->viewport()->pos());
        whole = inner.box.bottom() + 1;
    } else {
        std::vector<QRect> dropped;
        for (QWidget* child : shownChildren(widget)) {
            if (isDropped(*child)) {
                dropped.push_back(child->geometry());
            } else {
                piece.children.push_back(unfold(*child));
            }
        }
        restack(piece, dropped);
        return piece;
    }
    if (whole > tallestPicture) {
        cut_.append(widget.accessibleName());
    }
    piece.box.setHeight(std::max(widget.height(), std::min(whole, tallestPicture)));
    return piece;
}

/// Moves a piece's children to suit their new heights, which they come with at their old places.
void ExportLayout::restack(Piece& parent, const std::vector<QRect>& dropped) {
    auto& children = parent.children;
    if (children.empty()) {
        return;
    }
    std::vector<QRect> old;
    std::ranges::transform(children, std::back_inserter(old),
                           [](const Piece& child) { return child.widget->geometry(); });
    const QRegion freed = freedRows(old, dropped);
    for (QRect& box : old) {
        box.translate(0, -heightAbove(freed, box.top()));
    }
    std::vector<std::size_t> fromTop(children.size());
    std::iota(fromTop.begin(), fromTop.end(), 0);
    std::ranges::sort(fromTop, {}, [&](std::size_t child) { return old[child].top(); });

    int oldBottom = 0;
    int newBottom = 0;
    for (const std::size_t child : fromTop) {
        // Those that start level move as one, as far as anything above them has grown.
        QRect level;
        for (const QRect& box : old) {
            level |= box.top() == old[child].top() ? box : QRect();
        }
        int shift = 0;
        for (std::size_t other = 0; other < old.size(); ++other) {
            if (old[other].bottom() < level.top() && old[other].left() <= level.right() &&
                old[other].right() >= level.left()) {
                shift = std::max(shift, children[other].box.bottom() - old[other].bottom());
            }
        }
        children[child].box.moveTop(old[child].top() + shift);
        oldBottom = std::max(oldBottom, old[child].bottom());
        newBottom = std::max(newBottom, children[child].box.bottom());
    }
    for (std::size_t child = 0; child < old.size(); ++child) {
        for (std::size_t other = 0; other < old.size(); ++other) {
            if (const int lacking = children[other].box.bottom() - children[child].box.bottom();
                old[other].bottom() == old[child].bottom() && lacking > 0 && lacking <= longestStretch) {
                stretch(children[child], lacking);
            }
        }
    }
    const int margin = parent.box.height() - heightAbove(freed, parent.box.height()) - oldBottom - 1;
    const int height = newBottom + 1 + std::min(margin, viz::metric::padding);
    // A card never shrinks, as it would leave a hole among the others.
    parent.box.setHeight(qobject_cast<viz::Card*>(parent.widget) ? std::max(height, parent.box.height()) : height);
}

void ExportLayout::stretch(Piece& piece, int extra) {
    const bool isCard = qobject_cast<viz::Card*>(piece.widget) != nullptr;
    if (!isCard && piece.children.empty()) {
        return;
    }
    for (Piece& child : piece.children) {
        if (!isCard && child.box.bottom() + 1 == piece.box.height()) {
            stretch(child, extra);
        }
    }
    piece.box.setHeight(piece.box.height() + extra);
}

void ExportLayout::draw(QPainter& painter, const Piece& piece) {
    const QRect own({}, piece.box.size());
    painter.save();
    painter.translate(piece.box.topLeft());
    if (auto* canvas = qobject_cast<viz::Canvas*>(piece.widget)) {
        canvas->drawWhole(painter, own.height());
    } else if (qobject_cast<viz::Card*>(piece.widget)) {
        viz::paintCard(painter, own);
    } else if (qobject_cast<QScrollArea*>(piece.widget)) {
        painter.setClipRect(own, Qt::IntersectClip);
    } else {
        piece.widget->render(&painter, {}, {}, {});
    }
    for (const Piece& child : piece.children) {
        draw(painter, child);
    }
    painter.restore();
}

} // namespace newsglass::ui
