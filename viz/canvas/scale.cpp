#include "viz/canvas/scale.h"

#include "viz/canvas/text.h"

#include <algorithm>
#include <cmath>

namespace newsglass::viz {

Scale Scale::fitting(Language language, double largest) {
    return {language, roundCeiling(std::abs(largest))};
}

double Scale::position(double value) const {
    return std::isnan(value) ? 0 : std::clamp((value - minimum()) / (maximum - minimum()), 0.0, 1.0);
}

const Ramp& Scale::ramp() const {
    if (language == Language::Attention) {
        return theme().attention;
    }
    return language == Language::Effect ? theme().effect : theme().activation;
}

QColor Scale::stroke(double value) const {
    constexpr double faintest = 0.25;
    const double size = std::max(std::abs(value), faintest * maximum);
    return fill(language == Language::Effect ? std::copysign(size, value) : size);
}

QString Scale::format(double value) const {
    if (language == Language::Attention) {
        return number(value, maximum >= 0.1 ? 2 : maximum >= 0.01 ? 3 : 4);
    }
    const int decimals = std::clamp(
        1 - static_cast<int>(std::floor(std::log10(maximum * (language == Language::Effect ? 1.001 : 0.51)))), 0, 5);
    return language == Language::Effect ? signedNumber(value, std::max(decimals, 2)) : number(value, decimals);
}

double roundCeiling(double value) {
    if (value <= 0 || !std::isfinite(value)) {
        return 1;
    }
    const double power = std::pow(10.0, std::floor(std::log10(value)));
    for (const double step : {1.0, 1.2, 1.6, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0}) {
        // The slack keeps a float's 0.3 or 1.0000001 from taking the next step.
        if (value <= step * power * (1 + 1e-5)) {
            return step * power;
        }
    }
    return 10 * power;
}

} // namespace newsglass::viz
