#pragma once

#include <string>
#include <string_view>

namespace newsglass {

/// The texts of any range, with `between` between each two.
std::string joined(const auto& items, std::string_view between) {
    std::string text;
    for (std::string_view before; const auto& item : items) {
        text.append(before).append(item);
        before = between;
    }
    return text;
}

} // namespace newsglass
