#include "core/nn/kernels.h"
#include "core/nn/lanes.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numbers>

namespace newsglass::kernels {
namespace {

/// Calls `work` with each group's edges, for four heads at a time and then for each that is left.
[[gnu::always_inline]] inline void eachHeadSlice(Lists lists, int heads, const auto& work) {
    for (int group = lists.begin; group < lists.end; ++group) {
        int head = 0;
        for (; head + 4 <= heads; head += 4) {
            work.template operator()<Four>(lists.offsets[group], lists.offsets[group + 1], head);
        }
        for (; head < heads; ++head) {
            work.template operator()<float>(lists.offsets[group], lists.offsets[group + 1], head);
        }
    }
}

/// exp(x) for x ≤ 0, to within a float's rounding, in a form that the compiler vectorises. Torch leaves this to MKL,
/// which takes several times as long on a processor that is not Intel's.
[[gnu::always_inline]] inline float decay(float x) {
    constexpr float least = -87;
    constexpr float rounder = 0x1.8p23F; // Adding it leaves the nearest whole number in the lowest bits.
    constexpr float ln2High = 0x1.62ep-1F;
    constexpr auto ln2Low = static_cast<float>(std::numbers::ln2 - ln2High);
    const float shifted = x * std::numbers::log2e_v<float> + rounder;
    const float twos = shifted - rounder;
    const float rest = x - twos * ln2High - twos * ln2Low;
    float series = 1.0F / 5040;
    for (const float factorial : {720.0F, 120.0F, 24.0F, 6.0F, 2.0F, 1.0F, 1.0F}) {
        series = series * rest + 1 / factorial;
    }
    const auto power = std::bit_cast<float>((std::bit_cast<std::uint32_t>(shifted) + 127) << 23);
    return x < least ? 0 : series * power;
}

[[gnu::always_inline]] inline void subtractMaximum(Lists lists, const float* logits, int heads, float* out) {
    eachHeadSlice(lists, heads, [&]<class Slice>(int first, int last, int head) __attribute__((always_inline)) {
        Slice most = Slice{} + std::numeric_limits<float>::lowest();
        for (int edge = first; edge < last; ++edge) {
            const auto logit = load<Slice>(row(logits, edge, heads) + head);
            most = logit > most ? logit : most;
        }
        for (int edge = first; edge < last; ++edge) {
            store(row(out, edge, heads) + head, load<Slice>(row(logits, edge, heads) + head) - most);
        }
    });
}

[[gnu::always_inline]] inline void normalise(Lists lists, int heads, float* out) {
    eachHeadSlice(lists, heads, [&]<class Slice>(int first, int last, int head) __attribute__((always_inline)) {
        Slice sum{};
        for (int edge = first; edge < last; ++edge) {
            sum += load<Slice>(row(out, edge, heads) + head);
        }
        // The largest term is 1, so only a group that is all −∞ sums to less.
        const Slice scale = 1 / (sum < 1 ? Slice{} + 1 : sum);
        for (int edge = first; edge < last; ++edge) {
            float* values = row(out, edge, heads) + head;
            store(values, load<Slice>(values) * scale);
        }
    });
}

} // namespace

NEWSGLASS_KERNEL void softmax(Lists lists, const float* logits, int heads, float* out) {
    // A few groups at a time, so that the three passes stay in the processor's cache.
    constexpr int groupsAtOnce = 32;
    for (Lists some = lists; some.begin < lists.end; some.begin = some.end) {
        some.end = std::min(some.begin + groupsAtOnce, lists.end);
        subtractMaximum(some, logits, heads, out);
        const float* const last = row(out, lists.offsets[some.end], heads);
        for (float* value = row(out, lists.offsets[some.begin], heads); value != last; ++value) {
            *value = decay(*value);
        }
        normalise(some, heads, out);
    }
}

NEWSGLASS_KERNEL void tanh(std::int64_t begin, std::int64_t end, float* values) {
    for (std::int64_t i = begin; i < end; ++i) {
        const float small = decay(-2 * std::abs(values[i]));
        values[i] = std::copysign((1 - small) / (1 + small), values[i]);
    }
}

NEWSGLASS_KERNEL void softmaxGradient(Lists lists, const float* weights, const float* gradient, int heads, float* out) {
    eachHeadSlice(lists, heads, [&]<class Slice>(int first, int last, int head) __attribute__((always_inline)) {
        const auto read = [&](const float* table, int edge) { return load<Slice>(row(table, edge, heads) + head); };
        Slice mean{};
        for (int edge = first; edge < last; ++edge) {
            mean += read(weights, edge) * read(gradient, edge);
        }
        for (int edge = first; edge < last; ++edge) {
            store(row(out, edge, heads) + head, read(weights, edge) * (read(gradient, edge) - mean));
        }
    });
}

} // namespace newsglass::kernels
