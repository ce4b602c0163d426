#pragma once

#include "datasets/files/unpacker.h"
#include "datasets/plain_text.h"

namespace newsglass {

inline constexpr std::size_t maxLineBytes = std::size_t{4} << 20;

/// Streams the lines of a UTF-8 file, compressed or not, reports progress, and words errors with the file and the line.
class LineReader {
public:
    LineReader(const SourceFile& file, Progress progress, std::string stage);

    /// The next line that is not blank, without a byte-order mark or its line end. Valid until the next call.
    std::optional<std::string_view> next();
    std::optional<std::string_view> nextEvenBlank();
    /// Like `nextEvenBlank`, but the line need not be UTF-8.
    std::optional<std::string_view> nextUnchecked();

    const std::filesystem::path& file() const { return m_file; }
    std::int64_t lineNumber() const { return m_line; }

    /// Throws Error: "FILE, line N: CAUSE."
    [[noreturn]] void fail(const std::string& cause) const;

private:
    /// Drops the lines that have been given, and reads on. False at the file's end.
    bool refill();
    std::optional<std::string_view> nextRaw();

    std::filesystem::path m_file;
    Progress m_progress;
    std::string m_stage;
    Unpacker m_content;
    std::string m_buffer;
    std::size_t m_next = 0; ///< Where the next line starts in the buffer.
    char m_lineEnd = '\n';
    std::int64_t m_line = 0;
};

} // namespace newsglass
