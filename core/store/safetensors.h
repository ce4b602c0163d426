#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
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

/// Bytes that are read a part at a time, so that they need never be in memory whole.
struct ByteSource {
    std::size_t size = 0;
    std::function<void(std::size_t offset, std::span<char> into)> read;
};
using ByteSink = std::function<void(std::string_view)>;

std::string writeSafetensors(const Safetensors& contents);
void writeSafetensors(const Safetensors& contents, const ByteSink& write);
/// Parses a safetensors file. Throws Error for damaged bytes; every size and offset is checked.
Safetensors readSafetensors(std::string_view bytes);
Safetensors readSafetensors(const ByteSource& bytes);

} // namespace newsglass
