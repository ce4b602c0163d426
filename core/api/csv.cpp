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

std::string cell(double value) {
    const bool isCount = value == std::trunc(value) && std::abs(value) < 1e15;
    std::array<char, 32> digits{};
    char* end = std::to_chars(digits.begin(), digits.end(), value,
                              isCount ? std::chars_format::fixed : std::chars_format::general)
                    .ptr;
    return std::string(digits.data(), end) + ',';
}

std::string cell(std::int64_t value) {
    return std::to_string(value) + ',';
}

/// Ends a line in place of its last comma.
void endLine(std::string& bytes) {
    bytes.replace(bytes.size() - 1, 1, "\r\n");
}

} // namespace

std::string csvOf(const std::vector<TableColumn>& columns) {
    std::string bytes = "\xEF\xBB\xBF";
    for (const TableColumn& column : columns) {
        bytes += cell(column.name);
    }
    endLine(bytes);
    const std::size_t rows = std::visit([](const auto& values) { return values.size(); }, columns.front().values);
    for (std::size_t row = 0; row < rows; ++row) {
        for (const TableColumn& column : columns) {
            bytes +=
                std::visit([row](const auto& values) { return values[row] ? cell(*values[row]) : ","; }, column.values);
        }
        endLine(bytes);
    }
    return bytes;
}

std::string withoutFormula(std::string_view text) {
    const std::size_t start = text.find_first_not_of(" \t\r\n\v\f\u00A0");
    return (start != std::string_view::npos && text.find_first_of("=+-@") == start ? "'" : "") + std::string(text);
}

void Csv::about(std::string_view name, std::string_view text) {
    bytes_ += "About," + cell(name) + cell(text) + "\r\n";
}

void Csv::add(std::string_view part, std::string_view row, std::string_view column, double value) {
    bytes_ += cell(part) + cell(row) + cell(column) + cell(value);
    endLine(bytes_);
}

} // namespace newsglass::api
