#pragma once

#include "viz/canvas/axis.h"

namespace newsglass::viz {

/// How numbers are spread along an axis.
enum class Spacing {
    Count,       ///< Evenly, from 0, with whole ticks.
    Share,       ///< From 0 to 1 with both ends stretched (by the arcsine of the root), so that 0.99 is not lost in 1.
    Logarithmic, ///< Over whole powers of ten.
};

/// An axis with any of these spacings.
class SpacedAxis {
public:
    SpacedAxis() = default;
    /// The least one that holds these values.
    SpacedAxis(Spacing spacing, const std::vector<double>& values);

    void layAlong(double from, double to);
    double place(double value) const { return axis_.place(warp(value)); }
    /// At least `apart` pixels apart.
    std::vector<Axis::Tick> ticks(double apart) const;

private:
    double warp(double value) const;

    Spacing spacing_ = Spacing::Count;
    Axis axis_;
};

} // namespace newsglass::viz
