#pragma once

#include <string_view>

namespace newsglass {

/// The limit on nesting. The JSON library copies and writes values by recursion, so deeper text must not reach it.
inline constexpr std::size_t maxJsonDepth = 16;

struct JsonExtent {
    std::size_t depth = 0;   ///< The nesting depth, counted no further than one past the limit.
    std::size_t members = 0; ///< The most members in any one object.

    bool tooDeep() const { return depth > maxJsonDepth; }
    /// Whether the text is within both limits. An ordered object looks through all its members for each new one.
    bool fits(std::size_t mostMembers) const { return !tooDeep() && members <= mostMembers; }
};

/// Measures text without parsing it, whether or not it is valid.
JsonExtent jsonExtent(std::string_view text);

} // namespace newsglass
