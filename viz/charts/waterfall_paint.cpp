#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"
#include "viz/charts/waterfall.h"
#include "viz/widgets/legend.h"

#include <algorithm>
#include <cmath>

namespace newsglass::viz {
namespace {

using Kind = Waterfall::Row::Kind;

bool isAside(const Waterfall::Row& row) {
    return row.kind == Kind::Sample || row.kind == Kind::Generated;
}

/// The colour of a row's bar, or of its number.
QColor inkOf(const Waterfall::Row& row, bool text) {
    if (row.kind == Kind::Level || row.value == 0) {
        return theme().ink;
    }
    return row.value > 0 ? (text ? theme().effectUpText : theme().effectUp)
                         : (text ? theme().effectDownText : theme().effectDown);
}

} // namespace

void Waterfall::draw(QPainter& painter, const QRectF& exposed) const {
    for (int spot = 0; spot < std::ssize(rows_); ++spot) {
        paintRowState(painter, spots()[spot], !picked_.isEmpty() && keyOf(spot) == picked_, isLit(spot));
    }
    Plot::draw(painter, exposed);
}

void Waterfall::drawStill(QPainter& painter, const QRectF& exposed) const {
    Plot::drawStill(painter, exposed);
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        if (data_.stacked) {
            drawStacked(painter, index);
        } else if (grown(spots()[index], 12).intersects(exposed)) {
            drawLabel(painter, index);
            drawBar(painter, index);
            drawNote(painter, index);
            drawCells(painter, index);
        }
    }
    if (!data_.asides.empty()) {
        const double top = spots()[rows_.size() - data_.asides.size()].top() - 3;
        painter.fillRect(QRectF(0, top, columnsLeft_ - (data_.columns.empty() ? 0 : 12), 1), theme().cardBorder);
    }
    if (!data_.columns.empty() && !data_.steps.empty()) {
        const double top = spots()[rows_.size() - data_.asides.size() - 1].bottom() + 4;
        paintLegend(painter, {columnsLeft_ + 2, top, room().width() - columnsLeft_ - 3, 28}, 100,
                    tr("Effect ÷ column’s largest"), {Language::Effect, 1});
    }
}

void Waterfall::drawLabel(QPainter& painter, std::size_t index) const {
    const Row& row = rows_[index];
    const QRectF label(0, spots()[index].top(), labelWidth_, spots()[index].height());
    const double indent = row.kind == Kind::Part   ? 31
                          : row.kind == Kind::Step ? (row.parts.empty() && !row.mark ? 12 : 28)
                                                   : 0;
    if (!row.parts.empty()) {
        const QPointF at(4, label.center().y());
        const QPolygonF arrow = isOpen(row) ? QPolygonF({{-3.5, -1.5}, {0, 2}, {3.5, -1.5}})
                                            : QPolygonF({{-1.5, -3.5}, {2, 0}, {-1.5, 3.5}});
        painter.setPen(QPen(theme().secondary, 1.3));
        painter.drawPolyline(arrow.translated(at));
    }
    if (row.mark) {
        row.mark->paint(painter, {17, label.center().y()});
    }
    const bool strong = row.kind == Kind::Level || (!picked_.isEmpty() && row.key == picked_);
    const QFont type = viz::font(Type::Row, strong ? QFont::DemiBold : QFont::Normal);
    const QRectF text = label.adjusted(indent, 0, 0, 0);
    const double room = row.detail.isEmpty() ? 0 : textWidth(row.detail, viz::font(Type::Caption)) + 8;
    paintText(painter, text.adjusted(0, 0, -room, 0), row.label, type,
              isAside(row) || row.kind == Kind::Part ? theme().secondary : theme().ink);
    paintText(painter, text.adjusted(std::min(textWidth(row.label, type), text.width() - room) + 6, 0, 0, 0),
              row.detail, viz::font(Type::Caption), theme().muted);
}

void Waterfall::drawNote(QPainter& painter, std::size_t index) const {
    const bool heads = index == 0;
    paintText(painter, {columnsLeft_ - noteWidth_ - 10, spots()[index].top(), noteWidth_, spots()[index].height()},
              heads ? data_.noteTitle : rows_[index].note, viz::font(Type::Caption),
              heads ? theme().muted : theme().secondary, Qt::AlignRight);
}

void Waterfall::drawStacked(QPainter& painter, std::size_t index) const {
    const Row& row = rows_[index];
    const QFont bold = viz::font(Type::Row, QFont::DemiBold);
    const QRectF line(0, spots()[index].top() + 1, room().width(), 16);
    paintTextPair(painter, line.adjusted(0, 0, -textWidth(format(row.value), bold) - 6, 0), row.label,
                  row.kind == Kind::Level ? bold : viz::font(Type::Control), row.detail);
    paintText(painter, line, format(row.value), bold, inkOf(row, true), Qt::AlignRight);
    const QRectF track(0, line.bottom() + 2, line.width(), 11);
    const auto [from, to] = std::minmax({xOf(origins_[index]), xOf(origins_[index] + row.value)});
    paintRounded(painter, track, 2.5, withAlpha(theme().muted, 0.11));
    paintRounded(painter, {from, track.top(), std::max(to - from, 1.0), track.height()}, 2.5, inkOf(row, false));
    if (xOf(0) > 1) {
        painter.fillRect(QRectF(std::round(xOf(0)) - 1, track.top() - 2, 1, track.height() + 4), theme().muted);
    }
}

void Waterfall::drawBar(QPainter& painter, std::size_t index) const {
    const Row& row = rows_[index];
    const QRectF& box = spots()[index];
    const bool level = row.kind == Kind::Level;
    const double from = xOf(origins_[index]);
    const double to = xOf(origins_[index] + row.value);
    const double middle = box.center().y();
    const double half = std::min(box.height() / 2 - 3.5, row.kind == Kind::Part ? 4.0 : 8.0);

    if (isAside(row)) {
        paintText(painter, {to + 9, middle - 8, 60, 16}, row.kind == Kind::Generated ? format(row.value) : QString(),
                  viz::font(Type::Caption, QFont::DemiBold), theme().secondary);
        return;
    }
    const bool last = index + data_.asides.size() + 1 == rows_.size();
    if (!last && row.kind != Kind::Part && rows_[index + 1].kind != Kind::Part) {
        painter.fillRect(QRectF(to - 0.5, middle + half, 1, box.height() - 2 * half), withAlpha(theme().muted, 0.7));
    }
    const QColor fill = inkOf(row, false);
    const bool pale = row.kind == Kind::Part;
    const double length = std::max(std::abs(to - from), 2.0);
    paintRounded(painter, {(from + to - length) / 2, middle - half, length, 2 * half}, 2.5,
                 pale ? mix(theme().card, fill, 0.55) : fill);

    const QFont type = viz::font(level ? Type::Row : Type::Caption, QFont::DemiBold);
    const QString number = format(row.value);
    const double width = textWidth(number, type) + 3;
    const double before = std::min(from, to) - 4 - width;
    const double left = row.value < 0 && before >= labelWidth_ + 4 ? before : std::max(from, to) + 6;
    paintText(painter, {left, box.top(), width + 2, box.height()}, number, type, inkOf(row, true));
}

void Waterfall::drawCells(QPainter& painter, std::size_t index) const {
    const Row& row = rows_[index];
    for (std::size_t column = 0; column < row.beside.size(); ++column) {
        const QRectF cell = grown({columnsLeft_ + static_cast<double>(column) * columnWidth, spots()[index].top(),
                                   columnWidth, spots()[index].height()},
                                  -1);
        const auto& value = row.beside[column];
        if (!value) {
            paintRounded(painter, cell, metric::cellRadius, {}, row.kind == Kind::Level ? QColor() : theme().grid);
            continue;
        }
        const Scale scale{Language::Effect, largest_[column] > 0 ? largest_[column] : 1};
        const bool tinted = row.kind == Kind::Step;
        painter.setOpacity(data_.columns[column].rough ? 0.55 : 1);
        if (tinted) {
            paintRounded(painter, cell, metric::cellRadius, scale.fill(*value));
        }
        const int decimals = largest_[column] < 0.2 && largest_[column] > 0 && std::abs(*value) < 10 ? 3 : 2;
        paintText(painter, cell, signedNumber(*value, decimals),
                  viz::font(Type::Caption, row.kind == Kind::Level ? QFont::DemiBold : QFont::Normal),
                  tinted ? scale.text(*value) : theme().ink, Qt::AlignHCenter);
        painter.setOpacity(1);
    }
}

void Waterfall::drawHover(QPainter& painter, int spot) const {
    // A part is lit through the selection.
    if (!rows_[spot].parts.empty()) {
        paintRounded(painter, spots()[spot], metric::controlRadius, {}, theme().controlBorder);
    }
}

} // namespace newsglass::viz
