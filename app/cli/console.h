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
/// Rows as aligned columns. Control characters, which a headline could use to drive the terminal, become spaces.
std::string table(const std::vector<std::vector<std::string>>& rows);

/// Replaces `file` only once `write` has succeeded.
void writeFile(const std::string& file, const std::function<void(std::ostream&)>& write);

} // namespace newsglass::cli
