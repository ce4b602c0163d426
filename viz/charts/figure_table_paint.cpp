#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"
#include "viz/charts/figure_table.h"

#include <algorithm>
#include <cmath>

namespace newsglass::viz {

void FigureTable::draw(QPainter& painter, const QRectF& exposed) const {
    if (picked_ >= 0 && picked_ < std::ssize(rowBoxes_)) {
        paintRowState(painter, rowBoxes_[picked_], true, false);
    }
    Plot::draw(painter, exposed);
}

void FigureTable::drawStill(QPainter& painter, const QRectF& exposed) const {
    Plot::drawStill(painter, exposed);
    drawHeader(painter);
    for (int place = 0; place < std::ssize(data_.rows); ++place) {
        const Row& row = data_.rows[place];
        const QRectF& box = rowBoxes_[place];
        if (!box.intersects(exposed)) {
            continue;
        }
        if (row.cells.empty()) {
            paintText(painter, box.adjusted(6, 8, 0, 0), row.label, viz::font(Type::Caption, QFont::DemiBold),
                      theme().muted);
            continue;
        }
        drawLabel(painter, row, {0, box.top(), labelWidth_, box.height()});
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            if (const QRectF& cell = spots()[spotOf(place, static_cast<int>(column))]; !cell.isEmpty()) {
                drawCell(painter, row, column, cell);
            }
        }
    }
}

void FigureTable::drawHeader(QPainter& painter) const {
    const QFont type = viz::font(Type::Caption, QFont::Medium);
    for (std::size_t place = 0; place < lanes_.size(); ++place) {
        const Lane& lane = lanes_[place];
        const Column& column = data_.columns[place];
        const QRectF box(lane.left, 0, lane.width, 15);
        if (lane.width <= 0) {
            continue;
        }
        if (column.style == Column::Style::Number) {
            paintText(painter, box, column.title, type, theme().secondary, Qt::AlignRight);
            paintText(painter, box.translated(0, 15), column.hint, viz::font(Type::Tick), theme().muted,
                      Qt::AlignRight);
        } else if (column.style == Column::Style::Shade) {
            const QFont tiny = viz::font(Type::Tick);
            paintLines(painter, box.adjusted(0, 0, 0, 15), wrapped(column.title, tiny, box.width() - 1, 2), tiny,
                       theme().secondary, Qt::AlignHCenter);
        } else {
            paintText(painter, box.adjusted(gap, 0, 0, 0), column.title, type, theme().secondary);
        }
    }
    painter.fillRect(QRectF(0, headerHeight_ - 2, room().width(), 1), theme().cardBorder);
}

void FigureTable::drawLabel(QPainter& painter, const Row& row, QRectF box) const {
    if (row.mark) {
        row.mark->paint(painter, {5, box.center().y()});
        box.setLeft(17);
    } else if (row.stroke) {
        painter.setPen(row.stroke->pen());
        painter.drawLine(QLineF(1, box.center().y(), 20, box.center().y()));
        box.setLeft(28);
    }
    paintTextPair(painter, box, row.label, viz::font(Type::Row, row.strong ? QFont::DemiBold : QFont::Normal),
                  row.detail);
}

void FigureTable::drawCell(QPainter& painter, const Row& row, std::size_t column, const QRectF& box) const {
    const Cell& cell = row.cells[column];
    const Lane& lane = lanes_[column];
    const Column::Style style = data_.columns[column].style;
    const QFont type = viz::font(Type::Row, row.strong || cell.strong ? QFont::DemiBold : QFont::Normal);
    if (style == Column::Style::Shade) {
        const Scale grey{Language::Activation};
        paintValue(painter, grown(box, -1), metric::cellRadius, grey, cell.value);
        paintText(painter, box, cell.text, viz::font(box.width() < 40 ? Type::Tick : Type::Row), grey.text(cell.value),
                  Qt::AlignHCenter);
        return;
    }

    const QRectF figure = box.adjusted(0, 0, -lane.intervalWidth, 0);
    paintText(painter, figure, cell.text, type,
              style == Column::Style::Bar || data_.spelt ? theme().ink : theme().secondary, Qt::AlignRight);
    paintText(painter, {figure.right() + 6, box.top(), lane.intervalWidth - 6, box.height()}, cell.intervalText,
              viz::font(Type::Caption), theme().muted);
    if (style == Column::Style::Number) {
        return;
    }

    const auto x = [&](double value) {
        return place({std::clamp(value, lane.axis.low, lane.axis.high), 0}, lane.frame).x();
    };
    const double middle = std::round(box.center().y());
    const double origin = std::round(x(data_.columns[column].origin));
    const QColor fill = row.mark     ? mix(theme().card, row.mark->colour(), 0.7)
                        : row.stroke ? mix(theme().card, row.stroke->pen().color(), 0.33)
                                     : mix(theme().card, theme().secondary, row.strong ? 0.6 : 0.33);
    painter.fillRect(QRectF(origin - 0.5, box.top(), 1, box.height()), theme().controlBorder);
    paintRounded(painter, QRectF(origin, middle - 5, x(cell.value) - origin, 10).normalized(), 2, fill);
    if (cell.interval) {
        const auto [low, high] = *cell.interval;
        painter.setPen(QPen(theme().ink, 1));
        painter.drawLine(QLineF(x(low), middle, x(high), middle));
        for (const double end : {low, high}) {
            if (end >= lane.axis.low && end <= lane.axis.high) {
                painter.drawLine(QLineF(x(end), middle - 3, x(end), middle + 3));
            }
        }
    }
}

} // namespace newsglass::viz
