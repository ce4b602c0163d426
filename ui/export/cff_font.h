#pragma once

#include <QPainterPath>

#include <span>

namespace newsglass::ui {

/// In thousandths of an em, with y running down from the baseline.
struct Glyph {
    QPainterPath outline;
    int advance = 0;
};

/// A font program in the Compact Font Format, as a PDF embeds it. Its character numbers are the glyphs' places; the
/// first stands for a missing character.
QByteArray cffFontOf(const QByteArray& name, std::span<const Glyph> glyphs);

} // namespace newsglass::ui
