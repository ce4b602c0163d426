#pragma once

#include <QString>

#include <vector>

namespace newsglass::viz {

/// A range of numbers laid along a range of pixels, which may run backwards.
struct Axis {
    struct Tick {
        double value = 0;
        QString text;
    };

    double low = 0;
    double high = 0;
    double from = 0;
    double to = 1;

    /// Widens the range to hold `value`, unless that is not finite.
    void include(double value);
    /// Adds this share of the range at both ends, and gives an empty range some width.
    void pad(double share);
    double place(double value) const;
    /// Round numbers within the range, at least `spacing` pixels apart.
    std::vector<Tick> ticks(double spacing, bool withSign) const;
};

} // namespace newsglass::viz
