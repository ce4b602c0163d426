#pragma once

#include "datasets/plain_text.h"
#include "datasets/progress.h"

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <memory>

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
    std::unique_ptr<char[]> m_buffer;
    char m_lineEnd = '\n';
    std::uintmax_t m_size = 0;
    std::uintmax_t m_consumed = 0;
    std::uintmax_t m_nextReport = 0;
    std::int64_t m_line = 0;
};

} // namespace newsglass
