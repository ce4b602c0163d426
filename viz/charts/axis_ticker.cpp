#include "viz/charts/axis_ticker.h"

#include "viz/canvas/text.h"

namespace newsglass::viz {

using Spacing = Axis::Spacing;

double AxisTicker::coordinateOf(double value) const {
    if (axis_.spacing == Spacing::Share) {
        return std::asin(std::sqrt(std::clamp(value, 0.0, 1.0)));
    }
    return axis_.spacing == Spacing::Logarithmic ? std::log10(std::max(value, 1e-12)) : value;
}

QCPRange AxisTicker::whole() const {
    QCPRange range(coordinateOf(axis_.low), coordinateOf(axis_.spacing == Spacing::Share ? 1 : axis_.high));
    if (axis_.spacing == Spacing::Logarithmic || axis_.spacing == Spacing::Whole) {
        range = {std::floor(range.lower), std::max(std::ceil(range.upper), std::floor(range.lower) + 1)};
    }
    constexpr double forDots = 5; // Pixels, as the frame cuts off what reaches past it.
    const double share = axis_.margin > 0 ? std::max(axis_.margin, forDots / std::max(pixels_, 20.0)) : 0;
    const double margin = range.size() > 1e-9 ? share * range.size() : 1;
    return {range.lower - margin, range.upper + margin};
}

// QCustomPlot's own step is the nearest round one, with which numbers may overlap. This is the next greater.
double AxisTicker::getTickStep(const QCPRange& range) {
    double power = 1;
    const double digit = getMantissa(range.size() / std::max(pixels_ / axis_.apart, 2.0), &power);
    const double step = power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
    decimals_ = std::max(0, qCeil(-std::log10(step) - 1e-9));
    if (axis_.spacing != Spacing::Even && range.size() >= 1) {
        decimals_ = 0;
        return std::max(step, 1.0);
    }
    return step;
}

QVector<double> AxisTicker::createTickVector(double step, const QCPRange& range) {
    if (axis_.spacing != Spacing::Share) {
        return QCPAxisTicker::createTickVector(step, range);
    }
    QVector<double> ticks;
    for (const double share : {0.0, 1.0, 0.5, 0.05, 0.9, 0.99, 0.25, 0.75, 0.999}) {
        const auto crowds = [&](double tick) {
            return std::abs(tick - coordinateOf(share)) * pixels_ < axis_.apart * range.size();
        };
        if (std::ranges::none_of(ticks, crowds)) {
            ticks << coordinateOf(share);
        }
    }
    std::ranges::sort(ticks);
    return ticks;
}

QString AxisTicker::getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) {
    if (!axis_.names.isEmpty()) {
        return std::abs(tick - std::round(tick)) < 1e-6 ? axis_.names.value(qRound(tick)) : QString();
    }
    if (axis_.spacing == Spacing::Share) {
        return shortNumber(std::pow(std::sin(tick), 2));
    }
    if (axis_.spacing == Spacing::Logarithmic) {
        return tick < -3 && decimals_ == 0 ? "1e" + number(tick, 0) : shortNumber(std::pow(10.0, tick));
    }
    if (axis_.percent) {
        return number(100 * tick, std::max(decimals_ - 2, 0)) + '%';
    }
    return tick == 0 ? "0" : axis_.withSign ? signedNumber(tick, decimals_) : number(tick, decimals_);
}

} // namespace newsglass::viz
