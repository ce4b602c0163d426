#pragma once

#include <charconv>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace newsglass {

inline bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool isAscii(std::string_view text);
bool isUtf8(std::string_view text);

/// The text with A to Z in lower case.
std::string asciiLower(std::string_view text);

/// The text without the spaces, no-break spaces, tabs and line breaks at either end.
std::string_view trimmed(std::string_view text);

/// Removes the first word from `text` and returns it; empty when none is left. Spaces and tabs part words.
std::string_view takeWord(std::string_view& text);

/// Whether `word` is one of `words`, which spaces part.
bool isAmong(std::string_view word, std::string_view words);

/// The words and numbers of a name in lower case: "pageViews_2024" has "page", "views" and "2024".
std::vector<std::string> wordsOfName(std::string_view name);

/// Orders ids by length and then by their bytes, so that A9 comes before A10.
inline bool idLess(std::string_view one, std::string_view other) {
    return one.size() != other.size() ? one.size() < other.size() : one < other;
}

/// Fills `fields` with the trimmed, tab-separated fields of `line`, leaving out empty ones at the end.
void splitFields(std::string_view line, std::vector<std::string_view>& fields);

/// A value in quotation marks for a message, cut short when it is long.
std::string excerpt(std::string_view value);

/// Keeps the first of each text, and none that is empty.
void keepDistinct(std::vector<std::string>& texts);

/// Parses a number: nothing unless all of `text` is one that the type can hold. "inf" and "nan" are floating-point.
template <class Number>
std::optional<Number> numberIn(std::string_view text) {
    Number value{};
    const char* const end = std::to_address(text.end());
    const auto [stop, problem] = std::from_chars(std::to_address(text.begin()), end, value);
    return problem == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

} // namespace newsglass
