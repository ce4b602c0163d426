#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace newsglass {

/// A dense array in row-major order.
struct Array {
    std::vector<std::int64_t> shape;
    std::variant<std::vector<float>, std::vector<std::int32_t>> values;

    /// The values as floats. Throws Error for an array of integers.
    const std::vector<float>& floats() const;
    bool operator==(const Array&) const = default;
};

using NamedArrays = std::map<std::string, Array>;

/// The contents of a safetensors file, limited to F32 and I32.
struct Safetensors {
    NamedArrays arrays;
    std::map<std::string, std::string> metadata;

    bool operator==(const Safetensors&) const = default;
};

std::string writeSafetensors(const Safetensors& contents);
/// Parses a safetensors file. Throws Error for damaged bytes; every size and offset is checked.
Safetensors readSafetensors(std::string_view bytes);

} // namespace newsglass
