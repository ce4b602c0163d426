#pragma once

#include <QStringList>

#include <algorithm>
#include <cmath>

namespace newsglass::viz {

/// A numeric axis of a Plot: its range, and how it is numbered.
struct Axis {
    enum class Spacing {
        Even,
        Whole, ///< Even, with whole ticks.
        Share, ///< From 0 to 1 with both ends stretched (by the arcsine of the root), so that 0.99 is not lost in 1.
        Logarithmic, ///< Over whole powers of ten.
    };

    /// Where its numbers stand. `Before` is below a horizontal axis, and left of a vertical one.
    enum class Numbers { Before, Above, None };

    double low = 0;
    double high = 0;
    double margin = 0; ///< The share of the range that is added at both ends.
    Spacing spacing = Spacing::Even;
    Numbers numbers = Numbers::Before;
    double apart = 48; ///< The fewest pixels between two ticks.
    bool gridded = true;
    bool withSign = false;
    bool percent = false; ///< Whether it numbers 0.5 as "50%".
    QString title;
    QStringList names; ///< With `Whole` spacing, what stands at 0, 1, 2… in place of those numbers.

    /// Widens the range to hold `value`, unless that is not finite.
    void include(double value) {
        if (std::isfinite(value)) {
            low = std::min(low, value);
            high = std::max(high, value);
        }
    }
};

} // namespace newsglass::viz
