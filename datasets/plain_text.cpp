#include "datasets/plain_text.h"

#include <unicode/ustring.h>
#include <unicode/utf8.h>

#include <functional>
#include <numeric>
#include <unordered_set>

namespace newsglass {
namespace {

bool isBlank(char c) {
    return c == ' ' || c == '\t';
}

} // namespace

bool isAscii(std::string_view text) {
    return (std::accumulate(text.begin(), text.end(), char{0}, std::bit_or<char>()) & 0x80) == 0;
}

bool isUtf8(std::string_view text) {
    if (isAscii(text)) {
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

bool isAmong(std::string_view word, std::string_view words) {
    while (!words.empty()) {
        if (takeWord(words) == word) {
            return true;
        }
    }
    return false;
}

std::vector<std::string> wordsOfName(std::string_view name) {
    enum Kind { Gap, Digit, Small, Capital };
    std::vector<std::string> words;
    Kind last = Gap;
    for (const char c : name) {
        const bool small = (c >= 'a' && c <= 'z') || (c & 0x80) != 0;
        const Kind kind = isDigit(c) ? Digit : small ? Small : c >= 'A' && c <= 'Z' ? Capital : Gap;
        if (kind != Gap) {
            if (kind != last && (last != Capital || kind != Small)) {
                words.emplace_back();
            }
            words.back() += kind == Capital ? static_cast<char>(c - 'A' + 'a') : c;
        }
        last = kind;
    }
    return words;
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

void keepDistinct(std::vector<std::string>& texts) {
    std::unordered_set<std::string> seen;
    std::erase_if(texts, [&](const std::string& text) { return text.empty() || !seen.insert(text).second; });
}

} // namespace newsglass
