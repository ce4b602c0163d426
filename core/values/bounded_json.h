#pragma once

#include <nlohmann/json.hpp>

#include <string_view>

/// Parses untrusted bytes. What is not valid, nests deeper than anything of ours or holds a NaN gives a discarded
/// value, which throws as soon as it is read as anything. Fractions are cut to ±2e9, so any can be read as an integer.
namespace newsglass {

nlohmann::json parseJson(std::string_view text);
nlohmann::json parseMessagePack(std::string_view bytes);

/// A JSON array's items. Unlike nlohmann's own loop, it takes neither a single nor a discarded value for a list.
inline const nlohmann::json::array_t& listIn(const nlohmann::json& value) {
    return value.get_ref<const nlohmann::json::array_t&>();
}

} // namespace newsglass
