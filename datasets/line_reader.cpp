#include "datasets/line_reader.h"

#include <unicode/ustring.h>
#include <unicode/utf8.h>

#include <numeric>

namespace newsglass {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
constexpr std::uintmax_t bytesBetweenReports = std::uintmax_t{1} << 20;

bool isBlank(char c) {
    return c == ' ' || c == '\t';
}

} // namespace

LineReader::LineReader(const std::filesystem::path& file, Progress progress, std::string stage)
    : m_file(file), m_progress(std::move(progress)), m_stage(std::move(stage)), m_buffer(maxLineBytes + 1) {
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
    const std::string_view start(m_buffer.data(), m_stream.read(m_buffer.data(), 1 << 16).gcount());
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
    m_stream.getline(m_buffer.data(), static_cast<std::streamsize>(m_buffer.size()), m_lineEnd);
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
    return std::string_view(m_buffer.data(), m_stream.eof() ? count : count - 1);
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
    if (!isUtf8(*line) || line->find('\0') != std::string_view::npos) {
        fail("this is not valid UTF-8 text; unpack the file if it is compressed, or save it as UTF-8");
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

bool isUtf8(std::string_view text) {
    if ((std::accumulate(text.begin(), text.end(), char{0}, std::bit_or<char>()) & 0x80) == 0) {
        return true;
    }
    UErrorCode status = U_ZERO_ERROR;
    u_strFromUTF8(nullptr, 0, nullptr, text.data(), static_cast<std::int32_t>(text.size()), &status);
    return status != U_INVALID_CHAR_FOUND;
}

std::string asciiLower(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return lower;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view noBreak = "\u00A0";
    const auto isSpace = [](char c) { return isBlank(c) || c == '\n' || c == '\r'; };
    while (!text.empty() && (isSpace(text.front()) || text.starts_with(noBreak))) {
        text.remove_prefix(isSpace(text.front()) ? 1 : noBreak.size());
    }
    while (!text.empty() && (isSpace(text.back()) || text.ends_with(noBreak))) {
        text.remove_suffix(isSpace(text.back()) ? 1 : noBreak.size());
    }
    return text;
}

std::string_view takeWord(std::string_view& text) {
    text = trimmed(text);
    std::size_t length = 0;
    while (length < text.size() && !isBlank(text[length])) {
        ++length;
    }
    const auto word = text.substr(0, length);
    text.remove_prefix(length);
    return word;
}

void splitFields(std::string_view line, std::vector<std::string_view>& fields) {
    fields.clear();
    for (auto tab = line.find('\t'); tab != std::string_view::npos; tab = line.find('\t')) {
        fields.push_back(trimmed(line.substr(0, tab)));
        line.remove_prefix(tab + 1);
    }
    fields.push_back(trimmed(line));
    while (!fields.empty() && fields.back().empty()) {
        fields.pop_back();
    }
}

std::string excerpt(std::string_view value) {
    std::size_t length = 40;
    if (value.size() <= length) {
        return '"' + std::string(value) + '"';
    }
    while (length > 0 && U8_IS_TRAIL(value[length])) {
        --length;
    }
    return '"' + std::string(value.substr(0, length)) + "…\"";
}

} // namespace newsglass
