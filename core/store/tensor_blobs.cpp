#include "core/store/tensor_blobs.h"

#include "core/values/checksum.h"
#include "datasets/error.h"

#include <algorithm>
#include <cmath>

namespace newsglass {
namespace {

constexpr const char* checksumKey = "checksum";

} // namespace

std::string store::checksumOf(const NamedViews& arrays) {
    std::uint64_t hash = checksum(std::string_view());
    for (const auto& [name, array] : arrays) {
        hash = std::visit([&](const auto& values) { return checksum(values, hash); }, array.values);
    }
    return std::to_string(hash);
}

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

void store::writeSealed(const NamedViews& arrays, Metadata metadata, const ByteSink& write) {
    metadata[checksumKey] = checksumOf(arrays);
    writeSafetensors(arrays, metadata, write);
}

void store::writeTensors(SQLite::Database& database, std::optional<RunId> owner, std::string_view name,
                         const NamedViews& arrays, const Metadata& metadata) {
    writeBlob(database, owner, name, [&](const ByteSink& write) { writeSealed(arrays, metadata, write); });
}

Safetensors store::readTensors(const SQLite::Database& database, std::optional<RunId> owner, std::string_view name) {
    const ByteSource bytes = openBlob(database, owner, name);
    if (bytes.size == 0) {
        throw Error("Nothing is stored there.");
    }
    Safetensors contents = readSafetensors(bytes);
    for (const auto& [tensor, array] : contents.arrays) {
        if (std::holds_alternative<std::vector<float>>(array.values)) {
            requireFinite(tensor, array);
        }
    }
    if (const auto stored = contents.metadata.find(checksumKey);
        stored != contents.metadata.end() && stored->second != checksumOf(viewsOf(contents.arrays))) {
        throw Error("The values are not those that were stored.");
    }
    return contents;
}

} // namespace newsglass
