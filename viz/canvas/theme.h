#pragma once

#include <QColor>
#include <QFont>

#include <array>
#include <vector>

namespace newsglass::viz {

/// Evenly spaced colours, interpolated in sRGB.
struct Ramp {
    std::vector<QColor> stops;

    /// The colour at `position`, which is clamped to 0…1.
    QColor at(double position) const;
};

enum class ThemeMode { Light, Dark };

/// The design's colours. Controls use ink only, so that colour always means data.
struct Theme {
    ThemeMode mode = ThemeMode::Light;
    QColor canvas, card, selectedRow, rail;
    QColor ink, secondary, muted;
    QColor cardBorder, grid, controlBorder;
    Ramp attention;  ///< Where the model looked.
    Ramp effect;     ///< What moved the result: down, through zero, to up.
    Ramp activation; ///< Values that are neither attention nor effect.
    QColor effectUp, effectDown, effectUpText, effectDownText;
    std::array<QColor, 6> categories;
};

/// The current theme. Read it when painting rather than keep its colours.
const Theme& theme();
const Theme& theme(ThemeMode mode);
/// Sets the current theme, and repaints every widget.
void setTheme(ThemeMode mode);

/// White or dark ink, whichever reads on `fill`.
QColor textOn(const QColor& fill);
QColor withAlpha(QColor colour, double alpha);
/// The colour `share` of the way from `from` to `to`.
QColor mix(const QColor& from, const QColor& to, double share);

/// The type scale, with each size in pixels and its weight.
enum class Type {
    Sentence,  ///< 17/600
    CardTitle, ///< 13/600
    Text,      ///< 13/400, also tabs
    Row,       ///< 12/400
    Control,   ///< 12/500
    Caption,   ///< 11/400
    Tick,      ///< 10/400, also dense labels
    TitleWord, ///< 20/500
};

QFont font(Type type);
QFont font(Type type, QFont::Weight weight);

/// Sizes in pixels.
namespace metric {
inline constexpr int padding = 16; ///< The padding of pages and cards.
inline constexpr int cardGap = 12;
inline constexpr int cellGap = 2;
inline constexpr int controlHeight = 28;
inline constexpr int historyRow = 24;
inline constexpr int rankingRow = 26;
inline constexpr int rail = 60;
inline constexpr int selectionBar = 44;
inline constexpr int tabBar = 38;
inline constexpr int statusBar = 26;
inline constexpr int leftColumn = 496;
inline constexpr int cardRadius = 8;
inline constexpr int controlRadius = 6;
inline constexpr int cellRadius = 3;
inline constexpr int mark = 9;
} // namespace metric

} // namespace newsglass::viz
