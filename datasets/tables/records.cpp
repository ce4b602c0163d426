#include "datasets/tables/records.h"

#include <algorithm>
#include <array>
#include <utility>

namespace newsglass {

Records::Records(const SourceFile& file, char separator, const Progress& progress)
    : m_lines(file, progress, "Reading " + file.path.filename().string()), m_separator(separator) {}

bool Records::next(std::vector<std::string>& fields) {
    fields.clear();
    while (fields.empty() && haveLine(0)) {
        m_first = m_consumed + 1;
        m_strayQuote = false;
        // Much TSV has no quoting, so a tab between two marks shows that they are stray ones in different fields,
        // unless only pairing them gives the row its width.
        const bool tabbed = m_separator == '\t';
        std::size_t last = readRecord(fields, !tabbed);
        if (tabbed && fields.size() != m_width) {
            std::vector<std::string> paired;
            if (const std::size_t end = readRecord(paired, true, m_width); paired.size() == m_width) {
                fields = std::move(paired);
                last = end;
            }
        }
        m_ahead.erase(m_ahead.begin(), m_ahead.begin() + static_cast<std::ptrdiff_t>(last) + 1);
        m_consumed += static_cast<std::int64_t>(last) + 1;
        m_written = fields.size();
        while (!fields.empty() && fields.back().empty()) {
            fields.pop_back();
        }
    }
    return !fields.empty();
}

std::size_t Records::readRecord(std::vector<std::string>& fields, bool quotedTabs, std::size_t most) {
    Cursor cursor;
    do {
        fields.push_back(readField(cursor, quotedTabs));
    } while (cursor.at++ < m_ahead[cursor.line].size() && fields.size() <= most);
    return cursor.line;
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
    while (line[cursor.at] == ' ' || (line[cursor.at] == '\t' && m_separator != '\t')) {
        ++cursor.at;
    }
}

bool Records::endsField(Cursor& cursor) const {
    skipSpaces(cursor);
    return cursor.at == m_ahead[cursor.line].size() || m_ahead[cursor.line][cursor.at] == m_separator;
}

std::string Records::readField(Cursor& cursor, bool quotedTabs) {
    skipSpaces(cursor);
    if (m_ahead[cursor.line][cursor.at] == '"') {
        if (auto quoted = readQuoted(cursor, quotedTabs)) {
            return std::move(*quoted);
        }
        m_strayQuote = true;
    }
    const std::string_view line = m_ahead[cursor.line];
    const std::size_t begin = std::exchange(cursor.at, std::min(line.find(m_separator, cursor.at), line.size()));
    const std::string_view text = trimmed(line.substr(begin, cursor.at - begin));
    // How databases and data frames write a missing value.
    static constexpr std::array<std::string_view, 4> nulls{"\\N", "NULL", "NaN", "#N/A"};
    return std::string(std::ranges::find(nulls, text) == nulls.end() ? text : "");
}

std::optional<std::string> Records::readQuoted(Cursor& cursor, bool quotedTabs) {
    std::string text;
    Cursor end{cursor.line, cursor.at + 1};
    for (bool mayEscape = true; text.size() <= maxLineBytes && haveLine(end.line);) {
        const std::string& line = m_ahead[end.line];
        const std::size_t quote = line.find('"', end.at);
        if (quote != std::string::npos && quote > 0 && line[quote - 1] == '\\' && std::exchange(mayEscape, false)) {
            if (auto escaped = readEscaped(cursor)) {
                return escaped;
            }
        }
        text.append(line, end.at, quote - end.at);
        if (quote == std::string::npos) {
            text += '\n';
            end = {end.line + 1, 0};
        } else if (line[quote + 1] == '"') {
            text += '"';
            end.at = quote + 2;
        } else {
            end.at = quote + 1;
            if (endsField(end) && (quotedTabs || text.find('\t') == std::string::npos)) {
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

std::optional<std::string> Records::readEscaped(Cursor& cursor) {
    std::string text;
    for (Cursor end{cursor.line, cursor.at + 1}; text.size() <= maxLineBytes && haveLine(end.line);
         end = {end.line + 1, 0}) {
        for (const std::string& line = m_ahead[end.line]; end.at < line.size();) {
            const char c = line[end.at++];
            if (c == '"') {
                if (!endsField(end)) {
                    return std::nullopt;
                }
                cursor = end;
                return std::string(trimmed(text));
            }
            text += c == '\\' && (line[end.at] == '"' || line[end.at] == '\\') ? line[end.at++] : c;
        }
        text += '\n';
    }
    return std::nullopt;
}

} // namespace newsglass
