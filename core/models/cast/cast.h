#pragma once

#include "core/models/inputs.h"
#include "core/models/registry.h"

namespace newsglass::cast {

const ModelInfo& info();

inline const Setting<int> bodyWords{{"body_words", "Words read of a body", 100, 100, 1, 10'000}};
inline const Setting<int> contextWords{
    {"context_words", "K, the body words selected for each title word", 10, 10, 0, 1000, {}, true}};
inline const Setting<bool> selection{
    {"selection", "Select context words; off lets each title word see them all", true, true}};
inline const Setting<int> positionWidth{
    {"position_width", "Channels of a learned position vector for each click; 0 for none", 0, 0, 0, 1024}};

/// The words of all titles, then of all abstracts that stand in for a body, then of all bodies.
std::vector<Item> listContextWords(const Pass& pass);

inline constexpr Axis contextWord{"context word", listContextWords};

inline constexpr Tap contextValues = valueTap("context_values", "What each context word passes on", contextWord);
inline constexpr Tap contextAttention{
    "context_attention", "How each title word looks at itself and its selected body words",
    TapKind::Attention,  axis::titleWord,
    contextWord,         "head",
    &contextValues};
inline constexpr Tap titlePool{
    "title_pool", "Each word's weight in its title", TapKind::Attention, axis::article, axis::titleWord, "weight"};
inline constexpr Tap historyAttention{"history_attention", "Each click's weight in the reader, for this candidate",
                                      TapKind::Attention,  axis::candidate,
                                      axis::click,         "weight"};
inline constexpr Tap pairedReader{
    "reader", "The reader's vector, for this candidate", TapKind::Activation, axis::candidate, {}, "channel"};

/// Bans a body word from every title word's context, in all articles or only in the one with this id.
Intervention banWord(const std::string& word, const std::string& article = {});

} // namespace newsglass::cast
