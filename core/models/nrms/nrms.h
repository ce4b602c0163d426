#pragma once

#include "core/models/inputs.h"
#include "core/models/registry.h"

namespace newsglass::nrms {

const ModelInfo& info();

inline constexpr Tap titleAttention{"title_attention",  "How each title word looks at the others",
                                    TapKind::Attention, axis::titleWord,
                                    axis::titleWord,    "head",
                                    &titleValues};
inline constexpr Tap titlePool{
    "title_pool", "Each word's weight in its title", TapKind::Attention, axis::article, axis::titleWord, "weight"};
inline constexpr Tap clickValues = valueTap("click_values", "What each click passes on", axis::click);
inline constexpr Tap clickAttention{
    "click_attention", "How each click looks at the others", TapKind::Attention, axis::click, axis::click, "head",
    &clickValues};
inline constexpr Tap clickPool{
    "click_pool", "Each click's weight in the reader", TapKind::Attention, axis::reader, axis::click, "weight"};

} // namespace newsglass::nrms
