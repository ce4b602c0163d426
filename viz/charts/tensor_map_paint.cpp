#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"
#include "viz/charts/tensor_map.h"

#include <algorithm>
#include <cmath>

namespace newsglass::viz {
namespace {

using Form = LabelledMatrix::Form;

void paintCross(QPainter& painter, const QRectF& box) {
    const double size = std::min({box.width(), box.height() - 4, 9.0});
    const QRectF cross = centredAt(box.center(), {size, size});
    painter.setPen(QPen(theme().ink, 1));
    painter.drawLine(cross.topLeft(), cross.bottomRight());
    painter.drawLine(cross.topRight(), cross.bottomLeft());
}

void fillCell(QPainter& painter, const QRectF& box, const QColor& fill) {
    // Smoothing is slow and leaves seams. Only a cell narrower than a pixel needs it.
    painter.setRenderHint(QPainter::Antialiasing, box.width() < 1);
    painter.fillRect(box, fill);
    painter.setRenderHint(QPainter::Antialiasing);
}

bool meets(const QRectF& box, const QRectF& exposed) {
    return !box.isEmpty() && box.bottom() + 3 >= exposed.top() && box.top() - 3 <= exposed.bottom();
}

} // namespace

void TensorMap::draw(QPainter& painter, const QRectF& exposed) const {
    Canvas::draw(painter, exposed);
    for (const QRectF& box : boxesOf(lit_)) {
        if (meets(box, exposed)) {
            paintRounded(painter, grown(box, 1), 3, withAlpha(theme().ink, 0.06), theme().muted);
        }
    }
    for (const QRectF& box : boxesOf(picked_)) {
        paintRing(painter, grown(box, -0.7), 2);
    }
}

std::vector<QRectF> TensorMap::boxesOf(const LabelledMatrix::Lines& lines) const {
    const auto& cells = matrix().cells;
    const bool flowing = matrix().form == Form::Flow;
    const auto [left, pitch, slanted] = columnsIn(room().width());
    const double right = std::round(left + pitch * static_cast<double>(matrix().columns.size())) - 1;
    std::vector<QRectF> boxes;
    for (const int row : lines.rows) {
        if (const QRectF& label = spots()[cells.size() + row]; !label.isEmpty()) {
            boxes.emplace_back(label.topLeft() - QPointF(3, 0),
                               QPointF(flowing ? label.right() + 2 : right, label.bottom()));
        }
    }
    if (matrix().form == Form::Matrix) {
        for (const int column : lines.columns) {
            boxes.emplace_back(QPointF(std::round(left + column * pitch), 3),
                               QPointF(std::round(left + (column + 1) * pitch) - 1, spots().back().bottom()));
        }
    } else if (flowing && !lines.columns.empty()) {
        for (std::size_t cell = 0; cell < cells.size(); ++cell) {
            if (std::ranges::binary_search(lines.columns, cells[cell].column)) {
                boxes.push_back(spots()[cell]);
            }
        }
    }
    return boxes;
}

void TensorMap::drawStill(QPainter& painter, const QRectF& exposed) const {
    const auto cells = static_cast<int>(matrix().cells.size());
    for (int spot = 0; spot < std::ssize(spots()); ++spot) {
        if (!meets(spots()[spot], exposed)) {
            continue;
        }
        if (spot < cells) {
            drawCell(painter, spot);
        } else {
            paintLabel(painter, spots()[spot], matrix().rows[spot - cells], Type::Caption);
        }
    }
}

void TensorMap::drawCell(QPainter& painter, int cell) const {
    QRectF box = spots()[cell];
    const double value = data_.plane.values[cell];
    const bool finite = std::isfinite(value);
    const Form form = matrix().form;
    if (!finite && form != Form::Flow) {
        paintCross(painter, box);
        return;
    }
    if (form == Form::List || form == Form::Profile) {
        drawBar(painter, box, value);
        return;
    }
    const QColor fill = finite ? data_.scale.fill(std::abs(value)) : theme().card;
    if (form == Form::Flow || (cellWidth_ >= 22 && box.height() >= 18)) {
        paintRounded(painter, box, metric::cellRadius, fill, finite ? QColor() : theme().ink);
    } else {
        fillCell(painter, box, fill);
    }
    bool numbered = cellWidth_ >= numberWidth_ + 3;
    if (form == Form::Flow) {
        numbered = box.height() > 24;
        paintText(painter, {box.left(), box.top() + (numbered ? 1 : 0), box.width(), 17},
                  matrix().columns[matrix().cells[cell].column].text, viz::font(Type::Caption), textOn(fill),
                  Qt::AlignHCenter);
        box.setTop(box.bottom() - (numbered ? 14 : 3));
    }
    if (numbered) {
        paintText(painter, box, finite ? format(value) : "×",
                  viz::font(box.height() >= 36 && cellWidth_ >= 56 ? Type::Row : Type::Tick), textOn(fill),
                  Qt::AlignHCenter);
    } else if (value < 0 && cellWidth_ >= 5) {
        painter.fillRect(centredAt(box.center(), {std::min(box.width() - 2, 6.0), 1}), withAlpha(textOn(fill), 0.6));
    }
}

void TensorMap::drawBar(QPainter& painter, const QRectF& box, double value) const {
    const Scale& scale = data_.scale;
    if (matrix().form == Form::List) {
        const QRectF figure(box.left(), box.top(), numberWidth_ + 4, box.height());
        paintText(painter, figure, format(value), viz::font(Type::Tick), theme().ink, Qt::AlignRight);
        paintBar(painter, {figure.right() + 8, std::round(box.center().y() - 4), box.right() - figure.right() - 12, 8},
                 scale, std::abs(value));
        return;
    }
    const double zero = std::round(anyNegative_ ? box.center().y() : box.bottom() - 1);
    const double length = std::copysign(scale.position(std::abs(value)) * (zero - box.top() - 14), value);
    const QRectF bar = QRectF(box.left(), zero, box.width(), -length).normalized();
    // The palest greys would be lost against the card, and the height tells the size anyway.
    fillCell(painter, bar, scale.ramp().at(std::max(scale.position(std::abs(value)), 0.25)));
    painter.fillRect(QRectF(box.left(), zero, box.width() + 2, 1), theme().controlBorder);
    if (cellWidth_ >= numberWidth_ + 2) {
        paintText(painter, {box.left(), value < 0 ? bar.bottom() + 1 : bar.top() - 14, box.width(), 13}, format(value),
                  viz::font(Type::Tick), theme().secondary, Qt::AlignHCenter);
    }
}

} // namespace newsglass::viz
