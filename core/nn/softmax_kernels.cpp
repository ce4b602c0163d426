#include "core/nn/kernels.h"
#include "core/nn/lanes.h"

#include <limits>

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

} // namespace

NEWSGLASS_KERNEL void subtractMaximum(Lists lists, const float* logits, int heads, float* out) {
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

NEWSGLASS_KERNEL void normalise(Lists lists, int heads, float* out) {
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
