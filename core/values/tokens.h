#pragma once

#include "datasets/dataset.h"

#include <array>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace newsglass {

/// A lower-cased word, with the bytes [begin, end) that it covers in the original UTF-8 text.
struct Token {
    std::string word;
    int begin = 0;
    int end = 0;

    bool operator==(const Token&) const = default;
};

/// The first `limit` Unicode words of `text`. An English possessive "'s" is left out of its word.
std::vector<Token> tokenise(std::string_view text, std::size_t limit = std::numeric_limits<std::size_t>::max());

std::string lowerCase(std::string_view text);

/// The texts of an article that models read as words.
enum class Field { Title, Abstract, Body, Entities, Labels };

inline constexpr std::array allFields{Field::Title, Field::Abstract, Field::Body, Field::Entities, Field::Labels};

/// One value for each field.
template <class T>
struct PerField : std::array<T, allFields.size()> {
    T& operator[](Field field) { return this->at(static_cast<std::size_t>(field)); }
    const T& operator[](Field field) const { return this->at(static_cast<std::size_t>(field)); }
};

/// A field's name: "title", "abstract", "body", "entities" or "labels".
std::string_view fieldName(Field field);

/// The text that a field's token offsets refer to. Entities, and the two category labels, are joined with commas.
std::string fieldText(const Article& article, Field field);

} // namespace newsglass
