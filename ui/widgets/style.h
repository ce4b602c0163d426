#pragma once

#include "viz/canvas/theme.h"

#include <optional>

namespace newsglass::ui {

/// Gives the application the design's palette, font and controls. Without a `mode`, it is light or dark as the
/// desktop's palette is. Call it before any widget is made, and again when the mode or the desktop's theme changes.
void applyStyle(std::optional<viz::ThemeMode> mode = {});

/// What `applyStyle` was last given.
std::optional<viz::ThemeMode> chosenTheme();

/// The user's choice of theme, which is kept in QSettings. Nothing stands for the desktop's.
std::optional<viz::ThemeMode> rememberedTheme();
void rememberTheme(std::optional<viz::ThemeMode> mode);

} // namespace newsglass::ui
