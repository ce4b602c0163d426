#include "core/api/text_table.h"

#include <algorithm>
#include <iomanip>
#include <sstream>

namespace newsglass::api {
namespace {

std::size_t characters(const std::string& text) {
    return std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0) != 0x80; });
}

} // namespace

std::string fixed(double value, int decimals) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(decimals) << value;
    return text.str();
}

std::string withSign(double value) {
    return (value >= 0 ? "+" : "") + fixed(value, 3);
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

} // namespace newsglass::api
