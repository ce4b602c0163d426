#pragma once

#include <cstdint>

/// The CPU loops behind core/nn/ragged.h, on contiguous float32 rows. Each call fills the output of the groups
/// [begin, end) alone and in a fixed order, so results do not depend on how the groups are shared among threads.
namespace newsglass::kernels {

/// Edge lists as seen from one of their ends.
struct Lists {
    const int* offsets = nullptr;
    const int* sources = nullptr;
    const int* edges = nullptr; ///< Where each entry's per-edge data lies; null when at its own place.
    int begin = 0;
    int end = 0;

    std::int64_t edge(int entry) const { return edges != nullptr ? edges[entry] : entry; }
};

/// out[g] = Σ weights[e, head] · values[source], head by head. Null weights are ones.
void weightedSum(Lists lists, const float* weights, int heads, const float* values, int width, float* out);
/// out[e, head] = own[g] · other[source], head by head.
void dot(Lists lists, const float* own, const float* other, int heads, int width, float* out);
/// out[e] = own[g] ⊙ other[source]
void product(Lists lists, const float* own, const float* other, int width, float* out);
/// out[g] = Σ perEdge[e] ⊙ other[source]
void productSum(Lists lists, const float* perEdge, const float* other, int width, float* out);
/// out[e] = weight · ReLU(own[g] + other[source])
void additive(Lists lists, const float* own, const float* other, const float* weight, int width, float* out);
/// out[g] = Σ perEdge[e] where own[g] + other[source] > 0
void activeSum(Lists lists, const float* perEdge, const float* own, const float* other, int width, float* out);

/// The softmax within each group and head. A group that is all −∞ ends as zeros.
void softmax(Lists lists, const float* logits, int heads, float* out);
void softmaxGradient(Lists lists, const float* weights, const float* gradient, int heads, float* out);

/// values[i] = tanh(values[i])
void tanh(std::int64_t begin, std::int64_t end, float* values);

/// out[i] = values[i] / (1 − rate), or 0 with probability `rate`, decided by a hash of `seed` and i.
void dropout(std::int64_t begin, std::int64_t end, const float* values, float rate, std::uint32_t seed, float* out);

} // namespace newsglass::kernels
