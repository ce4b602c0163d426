#pragma once

#include <bit>
#include <cstdint>
#include <type_traits>

namespace newsglass {

/// FNV-1a, which unlike std::hash is the same on every machine. It takes bytes or 32-bit values, each in one step.
/// Pass a former result as `hash` to go on from it.
template <class Values>
std::uint64_t checksum(const Values& values, std::uint64_t hash = 0xCBF29CE484222325) {
    for (const auto value : values) {
        using Bits = std::conditional_t<sizeof value == 1, std::uint8_t, std::uint32_t>;
        hash = (hash ^ std::bit_cast<Bits>(value)) * 0x100000001B3;
    }
    return hash;
}

} // namespace newsglass
