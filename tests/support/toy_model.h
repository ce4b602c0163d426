#pragma once

#include "core/models/inputs.h"
#include "core/models/registry.h"

/// The model of docs/develop/adding-a-model.md: a reader is the mean of their clicks, of which the older fade.
namespace newsglass::toy {

const ModelInfo& info();

inline const Setting<double> halfLife{{"half_life", "The clicks after which one counts half", 16.0, 16.0, 0.1, 1000}};

inline constexpr Tap titlePool{
    "title_pool", "Each word's weight in its title", TapKind::Attention, axis::article, axis::titleWord, "weight"};
inline constexpr Tap recency{
    "recency", "Each click's weight in the reader", TapKind::Attention, axis::reader, axis::click, "weight"};

} // namespace newsglass::toy
