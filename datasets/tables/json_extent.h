#pragma once

#include <string_view>

namespace newsglass {

/// The JSON library copies and writes values by recursion, so deeper text must not reach it.
inline constexpr std::size_t maxJsonDepth = 16;

struct JsonExtent {
    std::size_t depth = 0;   ///< Counted no further than one past the limit.
    std::size_t members = 0; ///< Of the object that has most.

    bool tooDeep() const { return depth > maxJsonDepth; }
    /// An ordered object looks through all its members for each new one, so their number is limited too.
    bool fits(std::size_t mostMembers) const { return !tooDeep() && members <= mostMembers; }
};

/// Measures text without parsing it, whether or not it is valid.
JsonExtent jsonExtent(std::string_view text);

} // namespace newsglass
