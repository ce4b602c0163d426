#include "viz/charts/dot_strips.h"

#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

#include <algorithm>
#include <cmath>

namespace newsglass::viz {
namespace {

constexpr double top = 16;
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

Canvas::Arrangement DotStrips::arrange(QSizeF room) {
    cache_.reset(room.height());
    double widest = 0;
    for (const Row& row : rows_) {
        widest =
            std::max(widest, textWidth(row.label, viz::font(Type::Caption)) + (row.detail.isEmpty() ? 0 : detailWidth));
    }
    axis_.layAlong(std::round(std::min(widest + 14, room.width() * 0.56)), room.width() - figureWidth - 6);
    const auto count = static_cast<double>(rows_.size());
    step_ = std::clamp(std::floor((room.height() - top) / std::max(count, 1.0)), 16.0,
                       dots_.size() > 4 * rows_.size() ? 160.0 : 72.0);
    Arrangement result{.height = top + count * step_};
    for (double middle = top + step_ / 2; const Row& row : rows_) {
        // Each dot has a height of its own, so that equal ones do not hide each other.
        const auto gaps = static_cast<double>(row.dots.size()) - 1;
        const double spread = std::min(step_ - 10, gaps * 5);
        for (double y = middle - spread / 2; const Dot& dot : row.dots) {
            result.spots.push_back(centredAt({axis_.place(dot.value), y}, {9, 9}));
            y += spread / std::max(gaps, 1.0);
        }
        middle += step_;
    }
    return result;
}

void DotStrips::draw(QPainter& painter, const QRectF& exposed) const {
    cache_.paint(painter, exposed, room().width(), [this](QPainter& into, const QRectF& /*part*/) { drawAll(into); });
}

void DotStrips::drawAll(QPainter& painter) const {
    for (const auto& [value, text] : axis_.ticks(24)) {
        const double x = std::round(axis_.place(value));
        painter.fillRect(QRectF(x, top, 1, step_ * static_cast<double>(rows_.size())), theme().grid);
        paintText(painter, {x - 20, 0, 40, top - 2}, text, viz::font(Type::Tick), theme().muted, Qt::AlignHCenter);
    }
    for (std::size_t place = 0; place < rows_.size(); ++place) {
        drawRow(painter, place);
    }
    for (std::size_t spot = 0; spot < dots_.size(); ++spot) {
        const Dot& dot = *dots_[spot];
        const QColor ink = dot.strong ? theme().ink : withAlpha(theme().muted, 0.8);
        painter.setPen(dot.hollow ? QPen(ink, 1.2) : QPen(Qt::NoPen));
        painter.setBrush(dot.hollow ? QBrush() : QBrush(ink));
        const double radius = dot.strong && !dot.hollow ? 4 : 3;
        painter.drawEllipse(spots()[spot].center(), radius, radius);
    }
}

void DotStrips::drawRow(QPainter& painter, std::size_t place) const {
    const Row& row = rows_[place];
    const double y = top + step_ * static_cast<double>(place);
    const auto shade = [&](double threshold, double end) {
        const double x = std::round(axis_.place(threshold));
        painter.fillRect(QRectF(x, y, axis_.place(end) - x, step_).normalized(), withAlpha(theme().muted, 0.16));
        painter.fillRect(QRectF(x, y, 1, step_), theme().controlBorder);
    };
    if (row.low) {
        shade(*row.low, 0);
    }
    if (row.high) {
        shade(*row.high, 1);
    }
    const QRectF labels(0, y, axis_.place(0) - 10, step_);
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
