#pragma once

#include "core/store/safetensors.h"

namespace newsglass {

/// An Array whose values lie elsewhere, so that a large one can be written without a copy.
struct ArrayView {
    std::vector<std::int64_t> shape;
    std::variant<std::span<const float>, std::span<const std::int32_t>> values;
};

using NamedViews = std::map<std::string, ArrayView>;
using Metadata = std::map<std::string, std::string>;

NamedViews viewsOf(const NamedArrays& arrays);
void writeSafetensors(const NamedViews& arrays, const Metadata& metadata, const ByteSink& write);

} // namespace newsglass
