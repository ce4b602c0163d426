#include "datasets/line_reader.h"

#include <utility>

namespace newsglass {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
constexpr std::size_t blockBytes = std::size_t{1} << 16;

} // namespace

LineReader::LineReader(const SourceFile& file, Progress progress, std::string stage)
    : m_file(file.path), m_progress(std::move(progress)), m_stage(std::move(stage)), m_content(file) {
    refill();
    // Excel's "CSV (Macintosh)" ends lines so. In any other file a stray carriage return is part of the text.
    m_lineEnd = m_buffer.find('\n') == std::string::npos && m_buffer.find('\r') != std::string::npos ? '\r' : '\n';
}

bool LineReader::refill() {
    m_progress.report(m_stage, m_content.fractionRead());
    m_buffer.erase(0, std::exchange(m_next, 0));
    const std::size_t kept = m_buffer.size();
    m_buffer.resize(kept + blockBytes);
    m_buffer.resize(kept + m_content.read(std::span(m_buffer).subspan(kept)));
    return m_buffer.size() > kept;
}

std::optional<std::string_view> LineReader::nextRaw() {
    std::size_t end = m_buffer.find(m_lineEnd, m_next);
    while (end == std::string::npos) {
        const std::size_t searched = m_buffer.size() - m_next;
        end = searched <= maxLineBytes && refill() ? m_buffer.find(m_lineEnd, searched) : m_buffer.size();
    }
    if (m_next == m_buffer.size()) {
        return std::nullopt;
    }
    ++m_line;
    if (end - m_next > maxLineBytes) {
        fail("the line is longer than the limit of " + std::to_string(maxLineBytes >> 20) + " MiB");
    }
    const std::size_t begin = std::exchange(m_next, std::min(end + 1, m_buffer.size()));
    return std::string_view(m_buffer).substr(begin, end - begin);
}

std::optional<std::string_view> LineReader::nextUnchecked() {
    auto line = nextRaw();
    if (!line) {
        return std::nullopt;
    }
    if (line->starts_with(byteOrderMark)) {
        line->remove_prefix(byteOrderMark.size());
    }
    while (line->ends_with('\r')) {
        line->remove_suffix(1);
    }
    return line;
}

std::optional<std::string_view> LineReader::nextEvenBlank() {
    const auto line = nextUnchecked();
    if (const bool zero = line && line->find('\0') != std::string_view::npos; zero || (line && !isUtf8(*line))) {
        fail(std::string("this is not valid UTF-8 text") + (zero ? ", as it holds a zero byte" : "") +
             "; save the file as UTF-8");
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
