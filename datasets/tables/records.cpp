#include "datasets/tables/records.h"

#include <algorithm>
#include <array>
#include <utility>

namespace newsglass {

Records::Records(const std::filesystem::path& file, char separator, const Progress& progress)
    : m_lines(file, progress, "Reading " + file.filename().string()), m_separator(separator) {}

bool Records::next(std::vector<std::string>& fields) {
    fields.clear();
    while (fields.empty() && haveLine(0)) {
        m_first = m_consumed + 1;
        Cursor cursor;
        do {
            fields.push_back(readField(cursor));
        } while (cursor.at++ < m_ahead[cursor.line].size());
        m_ahead.erase(m_ahead.begin(), m_ahead.begin() + static_cast<std::ptrdiff_t>(cursor.line) + 1);
        m_consumed += static_cast<std::int64_t>(cursor.line) + 1;
        m_written = fields.size();
        while (!fields.empty() && fields.back().empty()) {
            fields.pop_back();
        }
    }
    return !fields.empty();
}

bool Records::haveLine(std::size_t line) {
    if (line == m_ahead.size()) {
        if (const auto text = m_lines.nextEvenBlank()) {
            m_ahead.emplace_back(*text);
        }
    }
    return line < m_ahead.size();
}

void Records::skipSpaces(Cursor& cursor) const {
    const std::string& line = m_ahead[cursor.line];
    cursor.at = std::min(line.find_first_not_of(m_separator == '\t' ? " " : " \t", cursor.at), line.size());
}

std::string Records::readField(Cursor& cursor) {
    skipSpaces(cursor);
    if (m_ahead[cursor.line][cursor.at] == '"') {
        if (auto quoted = readQuoted(cursor)) {
            return std::move(*quoted);
        }
    }
    const std::string_view line = m_ahead[cursor.line];
    const std::size_t begin = std::exchange(cursor.at, std::min(line.find(m_separator, cursor.at), line.size()));
    const std::string_view text = trimmed(line.substr(begin, cursor.at - begin));
    // How databases and data frames write a missing value.
    static constexpr std::array<std::string_view, 4> nulls{"\\N", "NULL", "NaN", "#N/A"};
    return std::string(std::ranges::find(nulls, text) == nulls.end() ? text : "");
}

std::optional<std::string> Records::readQuoted(Cursor& cursor) {
    std::string text;
    Cursor end{cursor.line, cursor.at + 1};
    while (text.size() <= maxLineBytes && haveLine(end.line)) {
        const std::string& line = m_ahead[end.line];
        const std::size_t quote = line.find('"', end.at);
        text.append(line, end.at, quote - end.at);
        if (quote == std::string::npos) {
            text += '\n';
            end = {end.line + 1, 0};
        } else if (line[quote + 1] == '"') {
            text += '"';
            end.at = quote + 2;
        } else {
            end.at = quote + 1;
            skipSpaces(end);
            const bool encloses = end.at == line.size() || line[end.at] == m_separator;
            // Much TSV has no quoting, so a tab shows that two stray marks in different fields were paired.
            if (encloses && (m_separator != '\t' || text.find('\t') == std::string::npos)) {
                cursor = end;
                return std::string(trimmed(text));
            }
            if (end.line == cursor.line) {
                return std::nullopt;
            }
            break;
        }
    }
    if (m_separator != '\t') {
        throw Error(m_lines.file().string() + ", line " + std::to_string(m_consumed + 1 + cursor.line) +
                    ": a field begins with a quotation mark that is never closed.");
    }
    return std::nullopt;
}

} // namespace newsglass
