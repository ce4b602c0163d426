#pragma once

#include <nlohmann/json.hpp>

#include <string_view>

/// For bytes from someone else. What is not valid, nests deeper than anything of ours or holds a NaN gives a discarded
/// value, which throws as soon as it is read as anything. Fractions are cut to ±2e9, so any can be read as an integer.
namespace newsglass {

nlohmann::json parseJson(std::string_view text);
nlohmann::json parseMessagePack(std::string_view bytes);

/// Unlike nlohmann's own loop, it takes neither a single value nor a discarded one for a list.
inline const nlohmann::json::array_t& listIn(const nlohmann::json& value) {
    return value.get_ref<const nlohmann::json::array_t&>();
}

} // namespace newsglass
