#pragma once

#include "datasets/progress.h"

#include <string>

namespace newsglass::cli {

/// Reports progress on stderr, and stops on the first Ctrl-C; a second ends the program at once. Call it once.
Progress consoleProgress();

/// Shows a status line that the next one overwrites; nothing unless on a terminal.
void showPassing(std::string_view text);
/// Writes a lasting line to stderr.
void note(std::string_view text);

} // namespace newsglass::cli
