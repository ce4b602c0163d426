#include "viz/charts/dot_strips.h"

#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

#include <algorithm>
#include <cmath>

namespace newsglass::viz {
namespace {

constexpr double headerHeight = 16;
constexpr double detailWidth = 42;
constexpr double figureWidth = 68;

} // namespace

void DotStrips::setRows(std::vector<Row> rows) {
    rows_ = std::move(rows);
    dots_.clear();
    for (const Row& row : rows_) {
        for (const Dot& dot : row.dots) {
            dots_.push_back(&dot);
        }
    }
    rearrange();
}

std::vector<Datum> DotStrips::numbers() const {
    std::vector<Datum> all;
    for (const Row& row : rows_) {
        for (const Dot& dot : row.dots) {
            all.push_back({row.detail.isEmpty() ? row.label : row.label + ", " + row.detail, dot.name, dot.value});
        }
    }
    return all;
}

Canvas::Arrangement DotStrips::plot(QSizeF room) {
    double widest = 0;
    for (const Row& row : rows_) {
        widest =
            std::max(widest, textWidth(row.label, viz::font(Type::Caption)) + (row.detail.isEmpty() ? 0 : detailWidth));
    }
    const auto count = static_cast<double>(rows_.size());
    step_ = std::clamp(std::floor((room.height() - headerHeight) / std::max(count, 1.0)), 16.0,
                       dots_.size() > 4 * rows_.size() ? 160.0 : 72.0);
    const double left = std::min(widest + 9, room.width() * 0.56);
    addRowFrame({left, headerHeight, room.width() - figureWidth - left, count * step_},
                {.margin = 0.03, .spacing = Axis::Spacing::Share, .numbers = Axis::Numbers::Above, .apart = 24});
    Arrangement result{.height = headerHeight};
    for (const Row& row : rows_) {
        addRow(row, result.height, result.spots);
        result.height += step_;
    }
    return result;
}

void DotStrips::addRow(const Row& row, double top, std::vector<QRectF>& spots) {
    for (const auto& [threshold, end] : {std::pair(row.low, 0.0), {row.high, 1.0}}) {
        if (threshold) {
            addShade({*threshold, top}, {end, top + step_});
            addLine({{*threshold, top}, {*threshold, top + step_}},
                    QPen(theme().controlBorder, 1, Qt::SolidLine, Qt::FlatCap));
        }
    }
    // Each dot has a height of its own, so that equal ones do not hide each other.
    const auto gaps = static_cast<double>(row.dots.size()) - 1;
    const double spread = std::min(step_ - 10, gaps * 5);
    for (double y = top + (step_ - spread) / 2; const Dot& dot : row.dots) {
        const QColor ink = dot.strong ? theme().ink : withAlpha(theme().muted, 0.8);
        addDots({{dot.value, y}},
                dot.hollow ? Symbol{circle(3), {}, QPen(ink, 1.2)} : Symbol{circle(dot.strong ? 4 : 3), ink});
        spots.push_back(spotAround({dot.value, y}, 9));
        y += spread / std::max(gaps, 1.0);
    }
}

void DotStrips::drawStill(QPainter& painter, const QRectF& exposed) const {
    for (std::size_t place = 0; place < rows_.size(); ++place) {
        drawRow(painter, place);
    }
    Plot::drawStill(painter, exposed);
}

void DotStrips::drawRow(QPainter& painter, std::size_t place) const {
    const Row& row = rows_[place];
    const double y = headerHeight + step_ * static_cast<double>(place);
    const QRectF labels(0, y, frame().left() - 5, step_);
    if (place == 0 || rows_[place - 1].label != row.label) {
        painter.fillRect(QRectF(0, y, room().width(), 1), theme().grid);
        paintText(painter, labels.adjusted(0, 0, row.detail.isEmpty() ? 0 : 2 - detailWidth, 0), row.label,
                  viz::font(Type::Caption), theme().ink);
    }
    paintText(painter, labels, row.detail, viz::font(Type::Tick), theme().muted, Qt::AlignRight);

    std::vector<double> own;
    for (const Dot& dot : row.dots) {
        if (!dot.hollow) {
            own.push_back(dot.value);
        }
    }
    if (!own.empty()) {
        const auto [least, most] = std::ranges::minmax(own);
        const bool strong = std::ranges::any_of(row.dots, [](const Dot& dot) { return dot.strong && !dot.hollow; });
        paintText(painter, {room().width() - figureWidth, y, figureWidth, step_},
                  number(least, 3) == number(most, 3) ? number(least, 3) : number(least, 3) + "–" + number(most, 3),
                  viz::font(Type::Tick, strong ? QFont::DemiBold : QFont::Normal),
                  strong ? theme().ink : theme().secondary, Qt::AlignRight);
    }
}

} // namespace newsglass::viz
