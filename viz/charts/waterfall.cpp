#include "viz/charts/waterfall.h"

#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

#include <algorithm>
#include <cmath>

namespace newsglass::viz {

Waterfall::Waterfall(const QString& name, QWidget* parent) : Canvas(name, parent) {}

void Waterfall::setSteps(std::vector<Step> steps, const QString& totalLabel, const QString& totalDetail) {
    bars_ = std::move(steps);
    double total = 0;
    lowest_ = highest_ = 0;
    for (const Step& step : bars_) {
        total += step.effect;
        lowest_ = std::min(lowest_, total);
        highest_ = std::max(highest_, total);
    }
    if (!bars_.empty()) {
        bars_.push_back({totalLabel, totalDetail, total});
    }
    rearrange();
}

QString Waterfall::format(double effect) const {
    return signedNumber(effect, highest_ - lowest_ >= 0.1 || highest_ == lowest_ ? 2 : 3);
}

QString Waterfall::describe(int spot) const {
    const Step& bar = bars_.at(spot);
    return (bar.label + ' ' + format(bar.effect) + '\n' + bar.detail).trimmed();
}

std::vector<Datum> Waterfall::numbers() const {
    std::vector<Datum> all;
    all.reserve(bars_.size());
    for (const Step& bar : bars_) {
        all.push_back({bar.label, tr("Effect"), bar.effect});
    }
    return all;
}

Canvas::Arrangement Waterfall::arrange(QSizeF room) {
    const double pitch =
        std::clamp(std::floor(room.height() / std::max(static_cast<double>(bars_.size()), 1.0)), 32.0, 42.0);
    Arrangement result;
    for (std::size_t i = 0; i < bars_.size(); ++i, result.height += pitch) {
        result.spots.emplace_back(-3, result.height + 1, room.width() + 6, pitch - 2);
    }
    return result;
}

void Waterfall::draw(QPainter& painter, const QRectF& /*exposed*/) const {
    const double width = room().width();
    const auto place = [&](double value) { return width * (value - lowest_) / std::max(highest_ - lowest_, 1e-9); };
    const QFont bold = viz::font(Type::Row, QFont::DemiBold);
    double reached = 0;
    for (std::size_t i = 0; i < bars_.size(); ++i) {
        const Step& bar = bars_[i];
        const bool total = i + 1 == bars_.size();
        const bool up = bar.effect >= 0;
        const double start = total ? 0 : reached;
        reached = start + bar.effect;

        const QRectF line(0, spots()[i].top(), width, 16);
        const QString text = format(bar.effect);
        paintTextPair(painter, line.adjusted(0, 0, -textWidth(text, bold) - 6, 0), bar.label,
                      total ? bold : viz::font(Type::Control), bar.detail);
        paintText(painter, line, text, bold,
                  total || bar.effect == 0 ? theme().ink
                  : up                     ? theme().effectUpText
                                           : theme().effectDownText,
                  Qt::AlignRight);
        const QRectF track(0, line.bottom() + 2, width, 11);
        paintRounded(painter, track, 2.5, withAlpha(theme().muted, 0.11));
        paintRounded(painter,
                     {place(std::min(start, reached)), track.top(),
                      std::max(std::abs(place(reached) - place(start)), 1.0), track.height()},
                     2.5,
                     total || bar.effect == 0 ? theme().ink
                     : up                     ? theme().effectUp
                                              : theme().effectDown);
        if (lowest_ < 0) {
            painter.fillRect(QRectF(std::round(place(0)) - 1, track.top() - 2, 1, track.height() + 4), theme().muted);
        }
    }
}

} // namespace newsglass::viz
