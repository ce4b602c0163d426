#include "core/store/safetensors.h"

#include "core/store/pretrained_tensors.h"
#include "core/values/bounded_json.h"
#include "datasets/error.h"

#include <c10/util/BFloat16.h>
#include <c10/util/Half.h>

#include <bit>
#include <cstring>
#include <utility>

namespace newsglass {
namespace {

static_assert(std::endian::native == std::endian::little, "safetensors and the workspace's lists are little-endian");

constexpr const char* metadataKey = "__metadata__";
constexpr std::uint64_t valueBytes = 4;

[[noreturn]] void damaged(const std::string& cause) {
    throw Error("The tensors are damaged: " + cause + ".");
}

template <class T>
std::vector<T> valuesIn(std::string_view bytes) {
    std::vector<T> values(bytes.size() / sizeof(T));
    std::ranges::copy(bytes, reinterpret_cast<char*>(values.data()));
    return values;
}

template <class Narrow>
std::vector<float> widened(std::string_view bytes) {
    const std::vector<Narrow> values = valuesIn<Narrow>(bytes);
    return {values.begin(), values.end()};
}

/// Reads one tensor. `pretrained` tensors may be of any float type. `unclaimed` counts down the bytes of `data`, so
/// that tensors which overlap cannot fill the memory.
Array readArray(const std::string& name, const nlohmann::json& entry, std::string_view data, std::size_t& unclaimed,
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
    if (begin < 0 || begin > end || end > std::ssize(data) || std::cmp_not_equal(end - begin, bytes)) {
        damaged(name + " does not have the bytes that its shape needs");
    }
    if (bytes > unclaimed) {
        damaged(name + " shares its bytes with another");
    }
    unclaimed -= bytes;
    if (narrow) {
        array.values = (type == "F16" ? widened<c10::Half> : widened<c10::BFloat16>)(data.substr(begin, bytes));
    } else if (type == "F32") {
        array.values = valuesIn<float>(data.substr(begin, bytes));
    } else if (type == "I32") {
        array.values = valuesIn<std::int32_t>(data.substr(begin, bytes));
    } else {
        damaged(name + " is neither F32 nor I32");
    }
    return array;
}

Safetensors readFile(std::string_view bytes, bool pretrained) {
    std::uint64_t length = 0;
    if (bytes.size() < sizeof length) {
        damaged("the header is cut off");
    }
    std::memcpy(&length, bytes.data(), sizeof length);
    bytes.remove_prefix(sizeof length);
    if (length > bytes.size()) {
        damaged("the header is cut off");
    }
    try {
        Safetensors contents;
        const nlohmann::json header = parseJson(bytes.substr(0, length));
        std::size_t unclaimed = bytes.size() - length;
        for (const auto& [name, entry] : header.get_ref<const nlohmann::json::object_t&>()) {
            if (name == metadataKey) {
                entry.get_to(contents.metadata);
            } else if (const auto& type = entry.at("dtype");
                       !pretrained || type == "F32" || type == "F16" || type == "BF16") {
                contents.arrays[name] = readArray(name, entry, bytes.substr(length), unclaimed, pretrained);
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

std::string writeSafetensors(const Safetensors& contents) {
    nlohmann::json header = {{metadataKey, contents.metadata}};
    std::string data;
    for (const auto& [name, array] : contents.arrays) {
        const std::size_t begin = data.size();
        std::visit(
            [&](const auto& values) {
                data.append(reinterpret_cast<const char*>(values.data()), values.size() * valueBytes);
            },
            array.values);
        header[name] = {{"dtype", array.values.index() == 0 ? "F32" : "I32"},
                        {"shape", array.shape},
                        {"data_offsets", {begin, data.size()}}};
    }
    std::string text = header.dump();
    text.resize((text.size() + 7) / 8 * 8, ' '); // Keeps the data aligned.
    const auto length = std::bit_cast<std::array<char, 8>>(std::uint64_t{text.size()});
    return std::string(length.data(), length.size()) + text + data;
}

Safetensors readSafetensors(std::string_view bytes) {
    return readFile(bytes, /*pretrained=*/false);
}

NamedArrays readPretrainedTensors(std::string_view bytes) {
    return readFile(bytes, /*pretrained=*/true).arrays;
}

} // namespace newsglass
