#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"
#include "viz/charts/waterfall_table.h"
#include "viz/widgets/legend.h"

#include <algorithm>
#include <cmath>

namespace newsglass::viz {
namespace {

using Kind = WaterfallTable::Row::Kind;

bool isAside(const WaterfallTable::Row& row) {
    return row.kind == Kind::Sample || row.kind == Kind::Generated;
}

} // namespace

void WaterfallTable::draw(QPainter& painter, const QRectF& /*exposed*/) const {
    const auto holds = [](const Row& row, const QString& key) { return !key.isEmpty() && row.key == key; };
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        paintRowState(painter, spots()[index], holds(rows_[index], picked_), holds(rows_[index], lit_));
    }
    drawAxis(painter);
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const Row& row = rows_[index];
        QRectF label(0, spots()[index].top(), labelWidth_, spots()[index].height());
        if (row.mark) {
            row.mark->paint(painter, {5, label.center().y()});
        }
        if (row.kind == Kind::Step || row.kind == Kind::Group) {
            label.setLeft(19);
        }
        const bool strong = row.kind == Kind::Level || holds(row, picked_);
        paintText(painter, label, row.label, viz::font(Type::Row, strong ? QFont::DemiBold : QFont::Normal),
                  isAside(row) || row.kind == Kind::Group ? theme().secondary : theme().ink);
        if (isAside(row)) {
            drawSample(painter, index);
        } else {
            drawBar(painter, index);
            drawCells(painter, index);
        }
    }
    if (!data_.columns.empty() && !data_.steps.empty()) {
        const double top = spots()[rows_.size() - data_.asides.size() - 1].bottom() + 4;
        paintLegend(painter, {columnsLeft_ + 2, top, room().width() - columnsLeft_ - 3, 28}, 100,
                    tr("Effect ÷ column’s largest"), {Language::Effect, 1});
    }
}

void WaterfallTable::drawAxis(QPainter& painter) const {
    const double bottom = spots().back().bottom();
    for (const auto& tick : axis_.ticks(56, true)) {
        const double x = std::round(axis_.place(tick.value));
        painter.fillRect(QRectF(x, 0, 1, bottom), tick.value == 0 ? theme().controlBorder : theme().grid);
        paintText(painter, {x - 28, bottom + 2, 56, 14}, tick.text, viz::font(Type::Tick), theme().muted,
                  Qt::AlignHCenter);
    }
    paintText(painter, {axis_.from, bottom + 16, axis_.to - axis_.from, 15}, data_.axisTitle, viz::font(Type::Caption),
              theme().secondary, Qt::AlignHCenter);
    if (!data_.asides.empty()) {
        const double top = spots()[rows_.size() - data_.asides.size()].top() - 3;
        painter.fillRect(QRectF(0, top, columnsLeft_ - (data_.columns.empty() ? 0 : 12), 1), theme().cardBorder);
    }
}

void WaterfallTable::drawBar(QPainter& painter, std::size_t index) const {
    const Row& row = rows_[index];
    const QRectF& box = spots()[index];
    const bool level = row.kind == Kind::Level;
    const bool up = row.value >= 0;
    const double from = axis_.place(origins_[index]);
    const double to = axis_.place(origins_[index] + row.value);
    const double middle = box.center().y();
    const double half = std::min(box.height() / 2 - 3.5, 8.0);

    const bool last = index + data_.asides.size() + 1 == rows_.size();
    if (data_.addsUp && !last) {
        painter.fillRect(QRectF(to - 0.5, middle + half, 1, box.height() - 2 * half), withAlpha(theme().muted, 0.7));
    }
    const QColor fill = level ? theme().ink : up ? theme().effectUp : theme().effectDown;
    const bool pale = row.kind == Kind::Group || (!level && !data_.addsUp);
    const double length = std::max(std::abs(to - from), 2.0);
    paintRounded(painter, {(from + to - length) / 2, middle - half, length, 2 * half}, 2.5,
                 pale ? mix(theme().card, fill, 0.55) : fill);

    const double reach = axis_.place(row.error) - axis_.place(0);
    if (reach >= 2.5) {
        painter.setPen(QPen(theme().ink, 1));
        painter.drawLines({QLineF(to - reach, middle, to + reach, middle),
                           QLineF(to - reach, middle - 2.5, to - reach, middle + 2.5),
                           QLineF(to + reach, middle - 2.5, to + reach, middle + 2.5)});
    }

    const QFont type = viz::font(level ? Type::Row : Type::Caption, QFont::DemiBold);
    const QString number = format(row.value);
    const QString error = errorText(row);
    const double numberWidth = textWidth(number, type) + 3;
    const double width = numberWidth + textWidth(error, viz::font(Type::Tick));
    const double before = std::min(from, to - reach) - 4 - width;
    const double left = !up && before >= labelWidth_ + 4 ? before : std::max(from, to + reach) + 6;
    const QRectF text(left, box.top(), width + 2, box.height());
    const QColor signedInk = up ? theme().effectUpText : theme().effectDownText;
    paintText(painter, text, number, type, level ? theme().ink : signedInk);
    paintText(painter, text.adjusted(numberWidth, 1, 0, 0), error, viz::font(Type::Tick), theme().muted);
}

void WaterfallTable::drawSample(QPainter& painter, std::size_t index) const {
    const Row& row = rows_[index];
    const double middle = spots()[index].center().y();
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme().muted, 0.55));
    for (std::size_t dot = 0; dot < row.sample.size(); ++dot) {
        // Staggered, so that near values do not hide each other.
        painter.drawEllipse(QPointF(axis_.place(row.sample[dot]), middle + 4 * (static_cast<double>(dot % 3) - 1)), 2.6,
                            2.6);
    }
    if (row.kind == Kind::Generated) {
        const double x = axis_.place(row.value);
        painter.setPen(QPen(theme().ink, 1.5));
        painter.setBrush(theme().card);
        painter.drawEllipse(QPointF(x, middle), 4, 4);
        paintText(painter, {x + 9, middle - 8, 60, 16}, format(row.value), viz::font(Type::Caption, QFont::DemiBold),
                  theme().secondary);
    }
}

void WaterfallTable::drawCells(QPainter& painter, std::size_t index) const {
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

void WaterfallTable::drawHover(QPainter& painter, const QRectF& box) const {
    // A step is lit through the selection.
    const auto row = std::ranges::find(spots(), box) - spots().begin();
    if (rows_.at(row).kind == Kind::Group) {
        paintRounded(painter, box, metric::controlRadius, {}, theme().controlBorder);
    }
}

} // namespace newsglass::viz
