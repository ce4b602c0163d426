#pragma once

#include "datasets/progress.h"

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace newsglass {

inline constexpr std::size_t maxLineBytes = std::size_t{4} << 20;

/// Streams the lines of a UTF-8 file, reports progress, and words errors with the file and the line.
class LineReader {
public:
    LineReader(const std::filesystem::path& file, Progress progress, std::string stage);

    /// The next line that is not blank, without a byte-order mark or its line end. Valid until the next call.
    std::optional<std::string_view> next();
    std::optional<std::string_view> nextEvenBlank();

    const std::filesystem::path& file() const { return m_file; }
    std::int64_t lineNumber() const { return m_line; }

    /// Throws Error: "FILE, line N: CAUSE."
    [[noreturn]] void fail(const std::string& cause) const;

private:
    std::optional<std::string_view> nextRaw();

    std::filesystem::path m_file;
    Progress m_progress;
    std::string m_stage;
    std::ifstream m_stream;
    std::vector<char> m_buffer;
    char m_lineEnd = '\n';
    std::uintmax_t m_size = 0;
    std::uintmax_t m_consumed = 0;
    std::uintmax_t m_nextReport = 0;
    std::int64_t m_line = 0;
};

bool isUtf8(std::string_view text);

/// With A to Z in lower case.
std::string asciiLower(std::string_view text);

/// Without the spaces, no-break spaces, tabs and line breaks at either end.
std::string_view trimmed(std::string_view text);

/// Removes the first word from `text` and returns it; empty when none is left. Spaces and tabs part words.
std::string_view takeWord(std::string_view& text);

/// Fills `fields` with the trimmed, tab-separated fields of `line`, leaving out empty ones at the end.
void splitFields(std::string_view line, std::vector<std::string_view>& fields);

/// A value in quotation marks for a message, cut short when it is long.
std::string excerpt(std::string_view value);

} // namespace newsglass
