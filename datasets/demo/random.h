#pragma once

#include "datasets/demo/settings.h"

#include <numeric>
#include <random>
#include <span>

namespace newsglass::demo {

/// The standard fixes its engines but not its distributions or its shuffle, so these are our own. Weights are
/// integers, so that no draw depends on how a machine rounds. Draw once per expression: argument order is unspecified.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_engine(seed) {}

    /// From 0 to `count` - 1. The bias of the remainder is negligible for counts this far below 2^64.
    std::int64_t below(std::int64_t count) { return std::int64_t(m_engine() % std::uint64_t(count)); }

    int within(Range range) { return range.low + int(below(range.high - range.low + 1)); }

    bool chance(double probability) { return double(m_engine() >> 11) < probability * 0x1p53; }

    /// A whole second from 06:00 to 23:00, on one of the days from the midnight `from` up to the midnight `to`.
    Time daytime(Time from, Time to) {
        using namespace std::chrono;
        const days day(below((to - from) / days(1)));
        return from + day + hours(6) + seconds(below(hours(17) / seconds(1)));
    }

    /// An index, in proportion to its weight; nothing when all are zero.
    std::optional<int> weighted(std::span<const std::int64_t> weights) {
        const auto total = std::reduce(weights.begin(), weights.end());
        if (total == 0) {
            return std::nullopt;
        }
        int index = 0;
        for (auto rest = below(total); rest >= weights[index]; ++index) {
            rest -= weights[index];
        }
        return index;
    }

    template <typename Item>
    void shuffle(std::vector<Item>& items) {
        for (auto count = std::ssize(items); count > 1; --count) {
            std::swap(items[count - 1], items[below(count)]);
        }
    }

    /// 0 to `count` - 1, shuffled.
    std::vector<int> permutation(std::size_t count) {
        std::vector<int> order(count);
        std::iota(order.begin(), order.end(), 0);
        shuffle(order);
        return order;
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace newsglass::demo
