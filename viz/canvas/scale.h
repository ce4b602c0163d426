#pragma once

#include "viz/canvas/theme.h"

#include <QString>

namespace newsglass::viz {

/// What a colour stands for. A picture never mixes these on one mark.
enum class Language { Attention, Effect, Activation };

/// Maps numbers to the current theme's colours. Effect runs from −maximum to maximum, the others from 0.
struct Scale {
    Language language = Language::Attention;
    double maximum = 1;
    double even = 0; ///< For attention, what evenness alone would give, which bars and legends mark; 0 for no mark.

    /// The scale with the least round maximum that holds `largest`.
    static Scale fitting(Language language, double largest);

    double minimum() const { return language == Language::Effect ? -maximum : 0; }
    /// A value's place on the scale, from 0 at the minimum to 1 at the maximum, clamped.
    double position(double value) const;
    const Ramp& ramp() const;
    QColor fill(double value) const { return ramp().at(position(value)); }
    /// The colour of a line, which is never so pale that a hairline would vanish.
    QColor stroke(double value) const;
    /// The colour of text on `fill(value)`.
    QColor text(double value) const { return textOn(fill(value)); }
    /// A value with as many decimals as this scale needs to tell its values apart.
    QString format(double value) const;

    bool operator==(const Scale&) const = default;
};

/// The least number at or above `value` that is short to write, as is its half; 1 when `value` is not positive.
double roundCeiling(double value);

} // namespace newsglass::viz
