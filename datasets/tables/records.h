#pragma once

#include "datasets/line_reader.h"

#include <deque>

namespace newsglass {

/// Splits a text file into records of fields, as RFC 4180 does, but leniently: spaces around a field do not count,
/// a quotation mark that does not enclose a whole field is part of its text, and one may be escaped as \".
class Records {
public:
    Records(const SourceFile& file, char separator, const Progress& progress);

    /// Fills `fields` with the next record that has any text, leaving out empty fields at its end.
    bool next(std::vector<std::string>& fields);
    /// The line on which the last record began.
    std::int64_t lineNumber() const { return m_first; }
    /// The number of that record's fields, counting the empty ones at the end.
    std::size_t written() const { return m_written; }
    /// Whether the record has too many fields, and a stray quotation mark suggests that a text was cut in two.
    bool isShifted() const { return m_strayQuote && m_width > 0 && m_written > m_width; }
    /// Expects later records to have as many fields as the last one. That settles doubt in tab-separated text.
    void expectTheSameWidth() { m_width = m_written; }

private:
    /// A place in the lines that have been read ahead.
    struct Cursor {
        std::size_t line = 0;
        std::size_t at = 0;
    };

    bool haveLine(std::size_t line);
    void skipSpaces(Cursor& cursor) const;
    /// Reads a record, and returns the place of its last line. It gives up past `most` fields.
    std::size_t readRecord(std::vector<std::string>& fields, bool quotedTabs, std::size_t most = SIZE_MAX);
    std::string readField(Cursor& cursor, bool quotedTabs);
    std::optional<std::string> readQuoted(Cursor& cursor, bool quotedTabs);
    /// A quoted field in which backslashes escape, as Spark and MySQL write it.
    std::optional<std::string> readEscaped(Cursor& cursor);
    bool endsField(Cursor& cursor) const;

    LineReader m_lines;
    char m_separator;
    std::deque<std::string> m_ahead;
    std::int64_t m_consumed = 0;
    std::int64_t m_first = 0;
    std::size_t m_written = 0;
    std::size_t m_width = 0;
    bool m_strayQuote = false;
};

} // namespace newsglass
