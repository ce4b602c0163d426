#include "viz/charts/heat_map.h"

#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

#include <algorithm>
#include <cmath>

namespace newsglass::viz {
namespace {

constexpr double headingHeight = 18;
constexpr double columnLabelHeight = 15;
constexpr double ringRoom = 2;

double widest(const QStringList& texts, const QFont& type) {
    double width = 0;
    for (const QString& text : texts) {
        width = std::max(width, textWidth(text, type));
    }
    return width;
}

/// A cell's number, without its leading zero where that helps, and empty if it cannot fit.
QString numberFitting(const Scale& scale, double value, const QFont& type, double width) {
    QString text = scale.format(value);
    // Going by the length alone, so that all cells agree. A zero counts as if it had a sign like the others.
    const bool isSigned = scale.language == Language::Effect;
    const double length = static_cast<double>(text.size()) + (isSigned ? text.front().isDigit() + 0.4 : 0);
    const auto fits = [&](double characters) { return (characters - 0.55) * 0.63 * type.pixelSize() + 4 <= width; };
    if (fits(length)) {
        return text;
    }
    if (scale.maximum > 1 || !fits(length - 1)) {
        return {};
    }
    return text.contains("0.") ? text.replace("0.", ".") : text.chopped(1);
}

QString nameAt(int index, const QStringList& names, const QStringList& labels) {
    const QString name = names.value(index, labels.value(index));
    return name.isEmpty() ? QString::number(index + 1) : name;
}

} // namespace

void HeatMap::setData(Data data) {
    data_ = std::move(data);
    rearrange();
}

void HeatMap::setFocusBlock(Focus focus) {
    focus_ = std::move(focus);
    reveal(focus_.cells.isEmpty() ? -1 : spotOf(focus_.cells.top(), std::max(focus_.cells.left(), 0)));
    rearrange();
}

QString HeatMap::describe(int spot) const {
    const QPoint cell = cellOf(spot);
    return data_.rows.at(cell.y()).at(cell.x()).tooltip;
}

std::vector<Datum> HeatMap::numbers() const {
    std::vector<Datum> all;
    for (int row = 0; row < std::ssize(data_.rows); ++row) {
        const QString name = nameAt(row, data_.rowNames, data_.rowLabels);
        for (int column = 0; column < std::ssize(data_.rows[row]); ++column) {
            const Cell& cell = data_.rows[row][column];
            all.push_back({name,
                           cell.word.isEmpty() ? nameAt(column, data_.columnNames, data_.columnLabels) : cell.word,
                           cell.value});
        }
        if (row < std::ssize(data_.noteValues)) {
            all.push_back({name, data_.notesLabel, data_.noteValues[row]});
        }
    }
    return all;
}

Canvas::Arrangement HeatMap::arrange(QSizeF room) {
    if (data_.rows.empty() || data_.columns == 0) {
        return {};
    }
    double left = data_.labelWidth;
    if (left == 0 && !data_.rowLabels.isEmpty()) {
        left = std::min(widest(data_.rowLabels, viz::font(Type::Caption, QFont::DemiBold)) + 9, room.width() * 0.4);
    }
    origin_ = {std::ceil(left), (data_.heading.isEmpty() ? 0 : headingHeight) +
                                    (data_.columnLabels.isEmpty() ? 0 : columnLabelHeight) + ringRoom};
    notesWidth_ = data_.notes.isEmpty() ? 0 : widest(data_.notes, viz::font(Type::Tick)) + 3;

    const bool worded =
        std::ranges::any_of(data_.rows, [](const auto& row) { return !row.empty() && !row.back().word.isEmpty(); });
    const auto rows = static_cast<double>(data_.rows.size());
    const double share = std::floor((room.height() - origin_.y()) / rows);
    pitch_ = {
        std::min((room.width() - origin_.x() - notesWidth_ + metric::cellGap) / data_.columns, data_.widestColumn),
        std::clamp(share, worded ? 27.0 : 12.0, data_.tallestRow)};

    Arrangement result{.height = origin_.y() + rows * pitch_.height()};
    for (int row = 0; row < std::ssize(data_.rows); ++row) {
        for (int column = 0; column < data_.columns; ++column) {
            result.spots.push_back(column < std::ssize(data_.rows[row]) ? cellBox(row, column) : QRectF());
        }
    }
    return result;
}

QRectF HeatMap::cellBox(int row, int column) const {
    // Edges fall on whole pixels, so that the gaps are even.
    const double gap = pitch_.width() < 10 ? 1 : metric::cellGap;
    const double left = std::round(origin_.x() + column * pitch_.width());
    const double right = std::round(origin_.x() + (column + 1) * pitch_.width()) - gap;
    return {left, origin_.y() + row * pitch_.height(), std::max(right - left, 0.5), pitch_.height() - metric::cellGap};
}

void HeatMap::drawStill(QPainter& painter, const QRectF& exposed) const {
    drawHeadings(painter);
    for (int row = 0; row < std::ssize(data_.rows); ++row) {
        const QRectF last = cellBox(row, data_.columns - 1);
        if (last.bottom() + 4 < exposed.top() || last.top() - 4 > exposed.bottom()) {
            continue;
        }
        const bool bold = row == focus_.boldRow;
        QFont type = viz::font(Type::Caption, bold ? QFont::DemiBold : QFont::Normal);
        type.setStrikeOut(!data_.rows[row].empty() && data_.columnLabels.isEmpty() &&
                          data_.rows[row].front().state == Cell::State::Struck);
        paintText(painter, {0, last.top(), origin_.x() - 8, last.height()}, data_.rowLabels.value(row), type,
                  bold ? theme().ink : theme().secondary, Qt::AlignRight);
        paintText(painter, {last.right(), last.top(), notesWidth_, last.height()}, data_.notes.value(row),
                  viz::font(Type::Tick), theme().secondary, Qt::AlignRight);
        for (int column = 0; column < std::ssize(data_.rows[row]); ++column) {
            if (grown(cellBox(row, column), 2).intersects(exposed)) {
                drawCell(painter, row, column);
            }
        }
    }
    drawFocus(painter);
}

void HeatMap::drawCell(QPainter& painter, int row, int column) const {
    const Cell& cell = data_.rows[row][column];
    const QRectF box = cellBox(row, column);
    if (cell.state == Cell::State::Struck) {
        paintRounded(painter, box, metric::cellRadius, {}, theme().cardBorder);
        const QRectF inner = grown(box, -std::min(2.0, box.width() / 4));
        painter.setPen(QPen(theme().controlBorder, 1));
        painter.drawLine(QLineF(inner.bottomLeft(), inner.topRight()));
        return;
    }
    paintRounded(painter, box, metric::cellRadius, data_.scale.fill(cell.value));
    if (focus_.onlyItsNumbers && !focus_.cells.contains(column, row)) {
        return;
    }
    const bool roomy = pitch_.width() >= 56 && pitch_.height() >= (cell.word.isEmpty() ? 26 : 36);
    const Type type = !roomy ? Type::Tick : pitch_.width() >= 80 ? Type::Row : Type::Caption;
    const QColor ink = data_.scale.text(cell.value);
    QRectF numberBox = box;
    if (!cell.word.isEmpty() && box.width() >= 24) {
        const double line = lineHeight(viz::font(type)) - (roomy ? 0 : 1);
        numberBox = {box.left(), box.center().y(), box.width(), line};
        paintText(painter, numberBox.translated(0, -line).adjusted(1, 0, -1, 0), cell.word,
                  viz::font(type, row == focus_.boldRow ? QFont::DemiBold : QFont::Normal), ink, Qt::AlignHCenter);
    }
    paintText(painter, numberBox, numberFitting(data_.scale, cell.value, viz::font(type), pitch_.width()),
              viz::font(type), cell.word.isEmpty() ? ink : withAlpha(ink, 0.82), Qt::AlignHCenter);
}

void HeatMap::drawHeadings(QPainter& painter) const {
    const double left = data_.labelWidth > 0 && data_.columnLabels.isEmpty() ? 0 : origin_.x();
    const QFont heading = viz::font(Type::Row, QFont::DemiBold);
    QRectF line(left, 0, room().width() - left, headingHeight);
    QString detail = data_.detail;
    if (!focus_.note.isEmpty() && !focus_.cells.isEmpty()) {
        // The note ends above the block's right edge. Where the heading is in the way, it starts after the divider.
        const QFont type = viz::font(Type::Caption, QFont::DemiBold);
        const double width = textWidth(focus_.note, type);
        const double edge = cellBox(0, focus_.cells.right()).right();
        const double taken =
            left + textWidth(data_.heading, heading) + textWidth(detail, viz::font(Type::Caption)) + 20;
        double start = edge - 4 - width;
        if (start < taken) {
            start = std::min(std::max(edge + 8, taken), room().width() - width);
        }
        paintText(painter, {start, 0, width, headingHeight}, focus_.note, type, theme().ink);
        line.setRight(start - 8);
        const QRectF after(std::max(edge, start + width) + 9, 0, textWidth(focus_.afterNote, viz::font(Type::Caption)),
                           headingHeight);
        if (after.right() <= cellBox(0, data_.columns - 1).right()) {
            paintText(painter, after, focus_.afterNote, viz::font(Type::Caption), theme().muted);
        }
    }
    paintTextPair(painter, line, data_.heading, heading, detail);

    const QFont tick = viz::font(Type::Tick);
    const double top = origin_.y() - ringRoom - columnLabelHeight;
    const bool roomy = data_.columnNames.size() == data_.columnLabels.size() &&
                       widest(data_.columnNames, tick) + metric::cellGap <= pitch_.width();
    const QStringList& labels = roomy ? data_.columnNames : data_.columnLabels;
    for (int column = 0; column < labels.size(); ++column) {
        const QRectF box = cellBox(0, column);
        paintText(painter, {box.left() - 2, top, box.width() + 4, columnLabelHeight}, labels[column], tick,
                  theme().muted, Qt::AlignHCenter);
    }
    const QRectF last = cellBox(static_cast<int>(data_.rows.size()) - 1, data_.columns - 1);
    paintText(painter, {last.right(), top, notesWidth_, columnLabelHeight}, data_.notesLabel, tick, theme().muted,
              Qt::AlignRight);
    paintText(painter, {-inset, origin_.y(), inset, last.bottom() - origin_.y()}, data_.sign, viz::font(Type::Caption),
              theme().secondary);
}

void HeatMap::drawFocus(QPainter& painter) const {
    if (focus_.dividerAfter) {
        const double x = cellBox(0, *focus_.dividerAfter).right() + 1.5;
        painter.setPen(QPen(theme().ink, 1, Qt::DashLine));
        const double heading = textWidth(data_.heading + data_.detail, viz::font(Type::Row)) + 16;
        painter.drawLine(QLineF(x, x > heading ? 0 : origin_.y() - ringRoom, x, room().height()));
    }
    if (const QRect& cells = focus_.cells; !cells.isEmpty()) {
        paintRing(painter, cellBox(cells.top(), cells.left()) | cellBox(cells.bottom(), cells.right()),
                  metric::cellRadius);
    }
}

} // namespace newsglass::viz
