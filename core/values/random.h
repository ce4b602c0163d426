#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <ranges>
#include <utility>

namespace newsglass {

/// SplitMix64 with distributions of its own, since the standard library's differ between implementations.
class Random {
public:
    /// Each `stream` of a seed is an independent sequence.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(seed) {
        state_ = next() ^ (stream * golden);
        state_ = next();
    }

    std::uint64_t next() {
        std::uint64_t bits = state_ += golden;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    /// A uniform number in [0, 1).
    double uniform() { return static_cast<double>(next() >> 11) * 0x1p-53; }
    std::size_t below(std::size_t bound) { return next() % bound; }

    double normal() {
        const double radius = std::sqrt(-2 * std::log(1 - uniform()));
        return radius * std::cos(2 * std::numbers::pi * uniform());
    }

    void shuffle(std::ranges::random_access_range auto&& items) {
        for (std::size_t count = std::size(items); count > 1; --count) {
            std::swap(items[count - 1], items[below(count)]);
        }
    }

private:
    static constexpr std::uint64_t golden = 0x9e3779b97f4a7c15;
    std::uint64_t state_;
};

} // namespace newsglass
