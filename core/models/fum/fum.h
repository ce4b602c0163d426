#pragma once

#include "core/models/inputs.h"
#include "core/models/registry.h"

namespace newsglass::fum {

const ModelInfo& info();

inline const Setting<int> entityWords{{"entity_words", "Words read of an article's entity names", 10, 10, 1, 256}};
inline const Setting<int> markerWidth{
    {"marker_width", "Channels of a token's field embedding, and of its position embedding", 8, 50, 1, 1024}};
inline const Setting<std::string> loss{{"loss", "The ranking loss", "bpr", "bpr", 0, 0, {"bpr", "nce"}}};
inline const Setting<std::string> paths{
    {"paths", "The paths that make up the reader", "both", "both", 0, 0, {"both", "fine", "coarse"}}};

/// The fields of a click, in the document's order.
inline constexpr std::array fields{Field::Title, Field::Abstract, Field::Entities, Field::Labels};

std::vector<Item> listDocumentWords(const Pass& pass);
/// Lists each article's fields that have words.
std::vector<Item> listArticleFields(const Pass& pass);

inline constexpr Axis documentWord{"document word", listDocumentWords};
inline constexpr Axis entityWord{"entity word", axis::listWords<Field::Entities>};
inline constexpr Axis labelWord{"label word", axis::listWords<Field::Labels>};

inline constexpr Tap abstractValues =
    valueTap("abstract_values", "What each abstract word passes on", axis::abstractWord);
inline constexpr Tap entityValues = valueTap("entities_values", "What each entity word passes on", entityWord);
inline constexpr Tap labelValues = valueTap("labels_values", "What each label word passes on", labelWord);
inline constexpr Tap coarseValues = valueTap("coarse_values", "What each click passes on", axis::click);

/// The self-attention tap of each of `fields`.
inline constexpr std::array<Tap, fields.size()> textAttention{{
    {"title_attention", "How each title word looks at the others", TapKind::Attention, axis::titleWord, axis::titleWord,
     "head", &titleValues},
    {"abstract_attention", "How each abstract word looks at the others", TapKind::Attention, axis::abstractWord,
     axis::abstractWord, "head", &abstractValues},
    {"entities_attention", "How each entity word looks at the others", TapKind::Attention, entityWord, entityWord,
     "head", &entityValues},
    {"labels_attention", "How each label word looks at the others", TapKind::Attention, labelWord, labelWord, "head",
     &labelValues},
}};
inline constexpr std::array<Tap, fields.size()> textPool{{
    {"title_pool", "Each word's weight in its title", TapKind::Attention, axis::article, axis::titleWord, "weight"},
    {"abstract_pool", "Each word's weight in its abstract", TapKind::Attention, axis::article, axis::abstractWord,
     "weight"},
    {"entities_pool", "Each word's weight among the entity names", TapKind::Attention, axis::article, entityWord,
     "weight"},
    {"labels_pool", "Each word's weight among the labels", TapKind::Attention, axis::article, labelWord, "weight"},
}};
inline constexpr Tap fieldPool{"field_pool",  "Each field's weight in its article", TapKind::Attention,
                               axis::article, {"field", listArticleFields},         "weight"};
inline constexpr Tap coarseAttention{
    "coarse_attention", "How each click looks at the others", TapKind::Attention, axis::click, axis::click, "head",
    &coarseValues};
inline constexpr Tap coarsePool{
    "coarse_pool", "Each click's weight in the coarse reader", TapKind::Attention, axis::reader, axis::click, "weight"};
inline constexpr Tap coarseReader{
    "coarse_reader", "The coarse path's reader vector", TapKind::Activation, axis::reader, {}, "channel"};
inline constexpr Tap queryPool{"query_pool",       "Each word's weight in the document's global query",
                               TapKind::Attention, axis::reader,
                               documentWord,       "head"};
inline constexpr Tap keyPool{"key_pool",         "Each word's weight in the document's global key",
                             TapKind::Attention, axis::reader,
                             documentWord,       "head"};
inline constexpr Tap wordPool{
    "word_pool", "Each word's weight in its click", TapKind::Attention, axis::click, documentWord, "weight"};
inline constexpr Tap finePool{
    "fine_pool", "Each click's weight in the fine reader", TapKind::Attention, axis::reader, axis::click, "weight"};
inline constexpr Tap fineReader{"fine_reader", "The fine path's reader vector", TapKind::Activation, axis::reader, {},
                                "channel"};

enum class Path { Fine, Coarse };

/// Takes a word out of the fine path's document, in any click or only in the one with this id.
Intervention maskWord(const std::string& word, const std::string& article = {});
Intervention mutePath(Path path);

} // namespace newsglass::fum
