#pragma once

#include <cstdint>
#include <string>

namespace newsglass {

/// A count with its noun: "1 click" or "3 clicks". `many` is for a plural that is more than an added s.
inline std::string counted(std::int64_t count, const std::string& one, const std::string& many = {}) {
    return std::to_string(count) + " " + (count == 1 ? one : many.empty() ? one + "s" : many);
}

} // namespace newsglass
