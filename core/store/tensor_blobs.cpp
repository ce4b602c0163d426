#include "core/store/tensor_blobs.h"

#include "core/values/checksum.h"
#include "datasets/error.h"

#include <algorithm>
#include <cmath>

namespace newsglass {
namespace {

constexpr const char* checksumKey = "checksum";

std::string checksumOf(const NamedArrays& arrays) {
    std::uint64_t hash = checksum(std::string_view());
    for (const auto& [name, array] : arrays) {
        hash = std::visit([&](const auto& values) { return checksum(values, hash); }, array.values);
    }
    return std::to_string(hash);
}

} // namespace

void requireFinite(const std::string& name, const Array& array) {
    const auto* values = std::get_if<std::vector<float>>(&array.values);
    if (!values) {
        throw Error("The tensor " + name + " holds integers, but must be float32.");
    }
    if (const auto bad = std::ranges::find_if_not(*values, [](float value) { return std::isfinite(value); });
        bad != values->end()) {
        throw Error("The tensor " + name + " holds " + (std::isnan(*bad) ? "NaN" : "an infinity") + " at flat index " +
                    std::to_string(bad - values->begin()) + ".");
    }
}

std::string store::sealed(Safetensors contents) {
    contents.metadata[checksumKey] = checksumOf(contents.arrays);
    return writeSafetensors(contents);
}

Safetensors store::unsealed(std::string_view bytes) {
    if (bytes.empty()) {
        throw Error("Nothing is stored there.");
    }
    Safetensors contents = readSafetensors(bytes);
    for (const auto& [name, array] : contents.arrays) {
        if (std::holds_alternative<std::vector<float>>(array.values)) {
            requireFinite(name, array);
        }
    }
    if (const auto stored = contents.metadata.find(checksumKey);
        stored != contents.metadata.end() && stored->second != checksumOf(contents.arrays)) {
        throw Error("The values are not those that were stored.");
    }
    return contents;
}

} // namespace newsglass
