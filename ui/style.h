#pragma once

#include "viz/theme.h"

#include <optional>

namespace newsglass::ui {

/// Gives the application the design's palette, font and controls. Without a `mode`, it is light or dark as the
/// desktop's palette is. Call it once, before any widget is made.
void applyStyle(std::optional<viz::ThemeMode> mode = {});

} // namespace newsglass::ui
