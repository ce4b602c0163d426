#include "datasets/line_reader.h"

namespace newsglass {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
constexpr std::uintmax_t bytesBetweenReports = std::uintmax_t{1} << 20;

} // namespace

LineReader::LineReader(const std::filesystem::path& file, Progress progress, std::string stage)
    : m_file(file),
      m_progress(std::move(progress)),
      m_stage(std::move(stage)),
      m_buffer(std::make_unique_for_overwrite<char[]>(maxLineBytes + 1)) {
    std::error_code problem;
    m_size = std::filesystem::file_size(file, problem);
    if (problem) {
        throw Error("Cannot read " + file.string() + ": " + problem.message() + ".");
    }
    m_stream.open(file, std::ios::binary);
    if (!m_stream) {
        throw Error("Cannot open " + file.string() + "; check its permissions.");
    }
    // Excel's "CSV (Macintosh)" ends lines so. In any other file a stray carriage return is part of the text.
    const std::string_view start(m_buffer.get(), m_stream.read(m_buffer.get(), 1 << 16).gcount());
    m_lineEnd = start.find('\n') == std::string_view::npos && start.find('\r') != std::string_view::npos ? '\r' : '\n';
    m_stream.clear();
    m_stream.seekg(0);
}

std::optional<std::string_view> LineReader::nextRaw() {
    if (m_consumed >= m_nextReport) {
        m_progress.report(m_stage, m_consumed < m_size ? double(m_consumed) / double(m_size) : 1.0);
        m_nextReport = m_consumed + bytesBetweenReports;
    }
    // A fixed buffer, so that a file with no line ends is refused before it fills the memory.
    m_stream.getline(m_buffer.get(), maxLineBytes + 1, m_lineEnd);
    const auto count = static_cast<std::size_t>(m_stream.gcount());
    if (count == 0 && m_stream.eof()) {
        return std::nullopt;
    }
    ++m_line;
    if (m_stream.bad()) {
        fail("the file could not be read");
    }
    if (m_stream.fail()) {
        fail("the line is longer than the limit of " + std::to_string(maxLineBytes >> 20) + " MiB");
    }
    m_consumed += count;
    return std::string_view(m_buffer.get(), m_stream.eof() ? count : count - 1);
}

std::optional<std::string_view> LineReader::nextEvenBlank() {
    auto line = nextRaw();
    if (!line) {
        m_progress.report(m_stage, 1.0);
        return std::nullopt;
    }
    if (line->starts_with(byteOrderMark)) {
        line->remove_prefix(byteOrderMark.size());
    }
    while (line->ends_with('\r')) {
        line->remove_suffix(1);
    }
    if (const bool zero = line->find('\0') != std::string_view::npos; zero || !isUtf8(*line)) {
        fail(std::string("this is not valid UTF-8 text") + (zero ? ", as it holds a zero byte" : "") +
             "; unpack the file if it is compressed, or save it as UTF-8");
    }
    return line;
}

std::optional<std::string_view> LineReader::next() {
    auto line = nextEvenBlank();
    while (line && trimmed(*line).empty()) {
        line = nextEvenBlank();
    }
    return line;
}

void LineReader::fail(const std::string& cause) const {
    throw Error(m_file.string() + ", line " + std::to_string(m_line) + ": " + cause + ".");
}

} // namespace newsglass
