#include "cli/console.h"

#include "stop_signals.h"
#include "terminal_text.h"

#include <algorithm>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <unistd.h>

namespace newsglass::cli {
namespace {

std::size_t characters(const std::string& text) {
    return std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0) != 0x80; });
}

} // namespace

Progress consoleProgress() {
    return {[](std::string_view stage, double fraction) {
                showPassing(std::string(stage) + " " + fixed(100 * fraction, 0) + "%");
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

std::string fixed(double value, int decimals) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(decimals) << value;
    return text.str();
}

std::string table(const std::vector<std::vector<std::string>>& rows) {
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], characters(row[column]));
        }
    }
    std::string text;
    for (const auto& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            std::ranges::replace_copy_if(
                row[column], std::back_inserter(text), [](unsigned char byte) { return byte < ' '; }, ' ');
            text += column + 1 < row.size() ? std::string(widths[column] + 2 - characters(row[column]), ' ') : "\n";
        }
    }
    return text;
}

} // namespace newsglass::cli
