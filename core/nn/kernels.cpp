#include "core/nn/kernels.h"

#include <algorithm>
#include <limits>

#ifdef __x86_64__
#define NEWSGLASS_KERNEL __attribute__((target_clones("arch=x86-64-v3", "default")))
#else
#define NEWSGLASS_KERNEL
#endif

namespace newsglass::kernels {
namespace {

// A head is 16 to 25 floats wide: too short for the loops that the compiler vectorises on its own.
constexpr int lanes = 8;
using Lanes = float __attribute__((vector_size(lanes * sizeof(float))));

struct [[gnu::packed, gnu::may_alias]] Unaligned {
    Lanes lanes;
};

[[gnu::always_inline]] inline Unaligned& at(float* values) {
    return *reinterpret_cast<Unaligned*>(values);
}

[[gnu::always_inline]] inline const Unaligned& at(const float* values) {
    return *reinterpret_cast<const Unaligned*>(values);
}

[[gnu::always_inline]] inline float total(const Lanes& v) {
    return ((v[0] + v[4]) + (v[2] + v[6])) + ((v[1] + v[5]) + (v[3] + v[7]));
}

template <class T>
[[gnu::always_inline]] inline T* row(T* table, std::int64_t index, int width) {
    return table + index * width;
}

} // namespace

NEWSGLASS_KERNEL void weightedSum(Lists lists, const float* weights, int heads, const float* values, int width,
                                  float* out) {
    const int size = width / heads;
    for (int group = lists.begin; group < lists.end; ++group) {
        const int first = lists.offsets[group];
        const int last = lists.offsets[group + 1];
        float* sums = row(out, group, width);
        for (int head = 0; head < heads; ++head) {
            const auto weight = [&](int entry) {
                return weights != nullptr ? weights[lists.edge(entry) * heads + head] : 1.0F;
            };
            const int stop = (head + 1) * size;
            int i = head * size;
            for (; i + 2 * lanes <= stop; i += 2 * lanes) {
                Lanes low{};
                Lanes high{};
                for (int entry = first; entry < last; ++entry) {
                    const float* value = row(values, lists.sources[entry], width) + i;
                    const float w = weight(entry);
                    low += w * at(value).lanes;
                    high += w * at(value + lanes).lanes;
                }
                at(sums + i).lanes = low;
                at(sums + i + lanes).lanes = high;
            }
            std::fill(sums + i, sums + stop, 0.0F);
            for (int entry = first; i < stop && entry < last; ++entry) {
                const float* value = row(values, lists.sources[entry], width);
                const float w = weight(entry);
                for (int rest = i; rest < stop; ++rest) {
                    sums[rest] += w * value[rest];
                }
            }
        }
    }
}

NEWSGLASS_KERNEL void dot(Lists lists, const float* own, const float* other, int heads, int width, float* out) {
    const int size = width / heads;
    for (int group = lists.begin; group < lists.end; ++group) {
        for (int entry = lists.offsets[group]; entry < lists.offsets[group + 1]; ++entry) {
            const float* a = row(own, group, width);
            const float* b = row(other, lists.sources[entry], width);
            for (int head = 0; head < heads; ++head, a += size, b += size) {
                Lanes sums{};
                int i = 0;
                for (; i + lanes <= size; i += lanes) {
                    sums += at(a + i).lanes * at(b + i).lanes;
                }
                float sum = total(sums);
                for (; i < size; ++i) {
                    sum += a[i] * b[i];
                }
                row(out, entry, heads)[head] = sum;
            }
        }
    }
}

NEWSGLASS_KERNEL void product(Lists lists, const float* own, const float* other, int width, float* out) {
    for (int group = lists.begin; group < lists.end; ++group) {
        const float* a = row(own, group, width);
        for (int entry = lists.offsets[group]; entry < lists.offsets[group + 1]; ++entry) {
            const float* b = row(other, lists.sources[entry], width);
            float* __restrict result = row(out, entry, width);
            for (int i = 0; i < width; ++i) {
                result[i] = a[i] * b[i];
            }
        }
    }
}

NEWSGLASS_KERNEL void productSum(Lists lists, const float* perEdge, const float* other, int width, float* out) {
    for (int group = lists.begin; group < lists.end; ++group) {
        float* __restrict sums = row(out, group, width);
        std::fill_n(sums, width, 0.0F);
        for (int entry = lists.offsets[group]; entry < lists.offsets[group + 1]; ++entry) {
            const float* a = row(perEdge, lists.edge(entry), width);
            const float* b = row(other, lists.sources[entry], width);
            for (int i = 0; i < width; ++i) {
                sums[i] += a[i] * b[i];
            }
        }
    }
}

NEWSGLASS_KERNEL void additive(Lists lists, const float* own, const float* other, const float* weight, int width,
                               float* out) {
    for (int group = lists.begin; group < lists.end; ++group) {
        const float* a = row(own, group, width);
        for (int entry = lists.offsets[group]; entry < lists.offsets[group + 1]; ++entry) {
            const float* b = row(other, lists.sources[entry], width);
            Lanes sums{};
            int i = 0;
            for (; i + lanes <= width; i += lanes) {
                const Lanes hidden = at(a + i).lanes + at(b + i).lanes;
                sums += at(weight + i).lanes * (hidden < 0 ? Lanes{} : hidden);
            }
            float sum = total(sums);
            for (; i < width; ++i) {
                sum += weight[i] * std::max(a[i] + b[i], 0.0F);
            }
            out[entry] = sum;
        }
    }
}

NEWSGLASS_KERNEL void activeSum(Lists lists, const float* perEdge, const float* own, const float* other, int width,
                                float* out) {
    for (int group = lists.begin; group < lists.end; ++group) {
        const float* a = row(own, group, width);
        float* __restrict sums = row(out, group, width);
        std::fill_n(sums, width, 0.0F);
        for (int entry = lists.offsets[group]; entry < lists.offsets[group + 1]; ++entry) {
            const float* b = row(other, lists.sources[entry], width);
            const float value = perEdge[lists.edge(entry)];
            for (int i = 0; i < width; ++i) {
                sums[i] += a[i] + b[i] > 0 ? value : 0.0F;
            }
        }
    }
}

void subtractMaximum(Lists lists, const float* logits, int heads, float* out) {
    for (int group = lists.begin; group < lists.end; ++group) {
        const int first = lists.offsets[group];
        const int last = lists.offsets[group + 1];
        for (int head = 0; head < heads; ++head) {
            float most = std::numeric_limits<float>::lowest();
            for (int edge = first; edge < last; ++edge) {
                most = std::max(most, row(logits, edge, heads)[head]);
            }
            for (int edge = first; edge < last; ++edge) {
                row(out, edge, heads)[head] = row(logits, edge, heads)[head] - most;
            }
        }
    }
}

void normalise(Lists lists, int heads, float* values) {
    for (int group = lists.begin; group < lists.end; ++group) {
        const int first = lists.offsets[group];
        const int last = lists.offsets[group + 1];
        for (int head = 0; head < heads; ++head) {
            float sum = 0;
            for (int edge = first; edge < last; ++edge) {
                sum += row(values, edge, heads)[head];
            }
            // The largest term is 1, so only a group that is all −∞ sums to less.
            const float scale = 1 / std::max(sum, 1.0F);
            for (int edge = first; edge < last; ++edge) {
                row(values, edge, heads)[head] *= scale;
            }
        }
    }
}

void softmaxGradient(Lists lists, const float* weights, const float* gradient, int heads, float* out) {
    for (int group = lists.begin; group < lists.end; ++group) {
        const int first = lists.offsets[group];
        const int last = lists.offsets[group + 1];
        for (int head = 0; head < heads; ++head) {
            float mean = 0;
            for (int edge = first; edge < last; ++edge) {
                mean += row(weights, edge, heads)[head] * row(gradient, edge, heads)[head];
            }
            for (int edge = first; edge < last; ++edge) {
                row(out, edge, heads)[head] =
                    row(weights, edge, heads)[head] * (row(gradient, edge, heads)[head] - mean);
            }
        }
    }
}

NEWSGLASS_KERNEL void dropout(std::int64_t begin, std::int64_t end, const float* values, float rate, std::uint32_t seed,
                              float* out) {
    const auto threshold = static_cast<std::uint32_t>(rate * 0x1p24F);
    const float scale = 1 / (1 - rate);
    for (std::int64_t i = begin; i < end; ++i) {
        std::uint32_t bits = static_cast<std::uint32_t>(i) * 0x9e3779b9U + seed;
        bits = (bits ^ (bits >> 16)) * 0x85ebca6bU;
        bits = (bits ^ (bits >> 13)) * 0xc2b2ae35U;
        out[i] = values[i] * ((bits >> 8) >= threshold ? scale : 0.0F);
    }
}

} // namespace newsglass::kernels
