#pragma once

#include "datasets/progress.h"

#include <string>
#include <vector>

namespace newsglass::cli {

/// Progress on stderr, and a stop on the first Ctrl-C; a second ends the program at once. Call it once.
Progress consoleProgress();

/// On a terminal, a line that the next one overwrites; elsewhere nothing.
void showPassing(std::string_view text);
/// A line on stderr that stays.
void note(std::string_view text);

std::string fixed(double value, int decimals);
/// Rows as aligned columns. A tab or a line break in a cell becomes a space.
std::string table(const std::vector<std::vector<std::string>>& rows);

} // namespace newsglass::cli
