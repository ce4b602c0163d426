#pragma once

#include "core/nn/pass.h"

namespace newsglass {

/// The axes that most models' taps have.
namespace axis {

/// Appends one item for each token of an article's field, as copies of `item`, which names the article.
void appendWords(std::vector<Item>& items, const Inputs& inputs, Item item, Field field);
std::vector<Item> wordsOf(const Pass& pass, Field field);
/// Repeats each item once for each name.
std::vector<Item> split(const std::vector<Item>& items, std::span<const std::string_view> names);

template <Field field>
std::vector<Item> listWords(const Pass& pass) {
    return wordsOf(pass, field);
}
std::vector<Item> listArticles(const Pass& pass);
std::vector<Item> listReaders(const Pass& pass);
std::vector<Item> listClicks(const Pass& pass);
std::vector<Item> listCandidates(const Pass& pass);

inline constexpr Axis article{"article", listArticles};
inline constexpr Axis reader{"reader", listReaders};
inline constexpr Axis click{"click", listClicks};
inline constexpr Axis candidate{"candidate", listCandidates};
inline constexpr Axis titleWord{"title word", listWords<Field::Title>};
inline constexpr Axis abstractWord{"abstract word", listWords<Field::Abstract>};

} // namespace axis

/// The tap of what the members of an attention pass on.
constexpr Tap valueTap(std::string_view name, std::string_view meaning, Axis members) {
    return {name, meaning, TapKind::Activation, members, {}, "channel"};
}

// The taps that several models have.
inline constexpr Tap articleVectors{"articles", "Each article's vector", TapKind::Activation, axis::article, {},
                                    "channel"};
inline constexpr Tap readerVectors{"reader", "The reader's vector", TapKind::Activation, axis::reader, {}, "channel"};
inline constexpr Tap titleValues = valueTap("title_values", "What each title word passes on", axis::titleWord);

} // namespace newsglass
