#pragma once

#include "datasets/progress.h"

#include <string>

namespace newsglass::cli {

/// Progress on stderr, and a stop on the first Ctrl-C; a second ends the program at once. Call it once.
Progress consoleProgress();

/// On a terminal, a line that the next one overwrites; elsewhere nothing.
void showPassing(std::string_view text);
/// A line on stderr that stays.
void note(std::string_view text);

} // namespace newsglass::cli
