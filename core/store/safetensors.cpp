#include "core/store/safetensors.h"

#include "core/store/array_views.h"
#include "core/store/pretrained_tensors.h"
#include "core/values/bounded_json.h"
#include "datasets/error.h"

#include <c10/util/BFloat16.h>
#include <c10/util/Half.h>

#include <bit>
#include <utility>

namespace newsglass {
namespace {

static_assert(std::endian::native == std::endian::little, "safetensors and the workspace's lists are little-endian");

constexpr const char* metadataKey = "__metadata__";
constexpr std::uint64_t valueBytes = 4;

[[noreturn]] void damaged(const std::string& cause) {
    throw Error("The tensors are damaged: " + cause + ".");
}

ByteSource sourceOf(std::string_view bytes) {
    return {bytes.size(),
            [bytes](std::size_t offset, std::span<char> into) { bytes.copy(into.data(), into.size(), offset); }};
}

template <class T>
std::vector<T> valuesIn(const ByteSource& source, std::size_t offset, std::size_t bytes) {
    std::vector<T> values(bytes / sizeof(T));
    source.read(offset, {reinterpret_cast<char*>(values.data()), bytes});
    return values;
}

template <class Narrow>
std::vector<float> widened(const ByteSource& source, std::size_t offset, std::size_t bytes) {
    const std::vector<Narrow> values = valuesIn<Narrow>(source, offset, bytes);
    return {values.begin(), values.end()};
}

std::string_view bytesOf(const ArrayView& array) {
    return std::visit(
        [](const auto& values) {
            return std::string_view(reinterpret_cast<const char*>(values.data()), values.size() * valueBytes);
        },
        array.values);
}

/// Reads one tensor. `pretrained` tensors may be of any float type. `unclaimed` counts down the bytes of `data`, so
/// that tensors which overlap cannot fill the memory.
Array readArray(const std::string& name, const nlohmann::json& entry, const ByteSource& data, std::size_t& unclaimed,
                bool pretrained) {
    const auto& type = entry.at("dtype");
    const bool narrow = pretrained && type != "F32";
    Array array{entry.at("shape").get<std::vector<std::int64_t>>()};
    const auto [begin, end] = entry.at("data_offsets").get<std::array<std::int64_t, 2>>();
    std::uint64_t bytes = narrow ? valueBytes / 2 : valueBytes;
    for (const std::int64_t size : array.shape) {
        if (size < 0 || __builtin_mul_overflow(bytes, size, &bytes)) {
            damaged(name + " has an impossible shape");
        }
    }
    if (begin < 0 || begin > end || std::cmp_greater(end, data.size) || std::cmp_not_equal(end - begin, bytes)) {
        damaged(name + " does not have the bytes that its shape needs");
    }
    if (bytes > unclaimed) {
        damaged(name + " shares its bytes with another");
    }
    unclaimed -= bytes;
    if (narrow) {
        array.values = (type == "F16" ? widened<c10::Half> : widened<c10::BFloat16>)(data, begin, bytes);
    } else if (type == "F32") {
        array.values = valuesIn<float>(data, begin, bytes);
    } else if (type == "I32") {
        array.values = valuesIn<std::int32_t>(data, begin, bytes);
    } else {
        damaged(name + " is neither F32 nor I32");
    }
    return array;
}

Safetensors readFile(const ByteSource& bytes, bool pretrained) {
    constexpr std::size_t lengthBytes = sizeof(std::uint64_t);
    if (bytes.size < lengthBytes) {
        damaged("the header is cut off");
    }
    const std::uint64_t length = valuesIn<std::uint64_t>(bytes, 0, lengthBytes).front();
    if (length > bytes.size - lengthBytes) {
        damaged("the header is cut off");
    }
    const ByteSource data{bytes.size - lengthBytes - length, [&](std::size_t offset, std::span<char> into) {
                              bytes.read(lengthBytes + length + offset, into);
                          }};
    try {
        Safetensors contents;
        const std::vector<char> text = valuesIn<char>(bytes, lengthBytes, length);
        const nlohmann::json header = parseJson({text.data(), text.size()});
        std::size_t unclaimed = data.size;
        for (const auto& [name, entry] : header.get_ref<const nlohmann::json::object_t&>()) {
            if (name == metadataKey) {
                entry.get_to(contents.metadata);
            } else if (const auto& type = entry.at("dtype");
                       !pretrained || type == "F32" || type == "F16" || type == "BF16") {
                contents.arrays[name] = readArray(name, entry, data, unclaimed, pretrained);
            }
        }
        return contents;
    } catch (const nlohmann::json::exception&) {
        damaged("the header is not valid");
    }
}

} // namespace

const std::vector<float>& Array::floats() const {
    if (!std::holds_alternative<std::vector<float>>(values)) {
        damaged("integers stand where floats belong");
    }
    return std::get<std::vector<float>>(values);
}

NamedViews viewsOf(const NamedArrays& arrays) {
    NamedViews views;
    for (const auto& [name, array] : arrays) {
        std::visit([&](const auto& values) { views[name] = {array.shape, std::span(values)}; }, array.values);
    }
    return views;
}

void writeSafetensors(const NamedViews& arrays, const Metadata& metadata, const ByteSink& write) {
    nlohmann::json header = {{metadataKey, metadata}};
    std::size_t end = 0;
    for (const auto& [name, array] : arrays) {
        const std::size_t begin = std::exchange(end, end + bytesOf(array).size());
        header[name] = {{"dtype", array.values.index() == 0 ? "F32" : "I32"},
                        {"shape", array.shape},
                        {"data_offsets", {begin, end}}};
    }
    std::string text = header.dump();
    text.resize((text.size() + 7) / 8 * 8, ' '); // Keeps the data aligned.
    const auto length = std::bit_cast<std::array<char, 8>>(std::uint64_t{text.size()});
    write(std::string(length.data(), length.size()) + text);
    for (const auto& [name, array] : arrays) {
        write(bytesOf(array));
    }
}

std::string writeSafetensors(const Safetensors& contents) {
    std::string bytes;
    writeSafetensors(viewsOf(contents.arrays), contents.metadata, [&](std::string_view piece) { bytes += piece; });
    return bytes;
}

Safetensors readSafetensors(std::string_view bytes) {
    return readSafetensors(sourceOf(bytes));
}

Safetensors readSafetensors(const ByteSource& bytes) {
    return readFile(bytes, /*pretrained=*/false);
}

NamedArrays readPretrainedTensors(std::string_view bytes) {
    return readFile(sourceOf(bytes), /*pretrained=*/true).arrays;
}

} // namespace newsglass
