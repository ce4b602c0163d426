#include "core/values/value_names.h"

#include <algorithm>

namespace newsglass {

std::string ValueNames::nameOf(std::string_view field, std::string_view code) const {
    if (const auto names = byField.find(field); names != byField.end()) {
        if (const auto found = names->second.find(code); found != names->second.end()) {
            return found->second;
        }
    }
    return std::string(code);
}

std::string ValueNames::codeOf(std::string_view field, std::string_view name) const {
    if (const auto names = byField.find(field); names != byField.end()) {
        if (const auto found = std::ranges::find(names->second, name, &ByCode::value_type::second);
            found != names->second.end()) {
            return found->first;
        }
    }
    return std::string(name);
}

} // namespace newsglass
