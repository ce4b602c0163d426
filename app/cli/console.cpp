#include "cli/console.h"

#include "core/api/text_table.h"
#include "stop_signals.h"
#include "terminal_text.h"

#include <iostream>
#include <unistd.h>

namespace newsglass::cli {

Progress consoleProgress() {
    return {[](std::string_view stage, double fraction) {
                showPassing(std::string(stage) + " " + api::fixed(100 * fraction, 0) + "%");
            },
            stopOnSignals()};
}

void showPassing(std::string_view text) {
    if (isatty(STDERR_FILENO) != 0) {
        std::cerr << "\r\033[K" << forTerminal(text) << std::flush;
    }
}

void note(std::string_view text) {
    showPassing("");
    std::cerr << forTerminal(text) << '\n';
}

} // namespace newsglass::cli
