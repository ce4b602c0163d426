#include "core/api/csv.h"

#include <array>
#include <charconv>
#include <cmath>
#include <iomanip>
#include <sstream>

namespace newsglass::api {
namespace {

std::string cell(std::string_view given) {
    std::string text = withoutFormula(given);
    // Semicolons and tabs too, as some spreadsheets split on those.
    if (text.find_first_of(",\"\r\n;\t") == std::string::npos) {
        return text + ',';
    }
    std::ostringstream quoted;
    quoted << std::quoted(text, '"', '"') << ',';
    return quoted.str();
}

} // namespace

std::string withoutFormula(std::string_view text) {
    const std::size_t start = text.find_first_not_of(" \t\r\n\v\f\u00A0");
    return (start != std::string_view::npos && text.find_first_of("=+-@") == start ? "'" : "") + std::string(text);
}

void Csv::about(std::string_view name, std::string_view text) {
    bytes_ += "About," + cell(name) + cell(text) + "\r\n";
}

void Csv::add(std::string_view part, std::string_view row, std::string_view column, double value) {
    const bool isCount = value == std::trunc(value) && std::abs(value) < 1e15;
    std::array<char, 32> digits{};
    char* end = std::to_chars(digits.begin(), digits.end(), value,
                              isCount ? std::chars_format::fixed : std::chars_format::general)
                    .ptr;
    bytes_ += cell(part) + cell(row) + cell(column) + std::string(digits.data(), end) + "\r\n";
}

} // namespace newsglass::api
