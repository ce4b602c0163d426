#include "core/nn/kernels.h"

#include "core/nn/lanes.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <vector>

namespace newsglass::kernels {
namespace {

/// This many vectors are summed side by side, so that no addition waits for the one before.
constexpr int abreast = 4;
using Sums = std::array<Lanes, abreast>;

/// The total of each of four vectors.
[[gnu::always_inline]] inline Four totals(const Sums& sums) {
    const auto pairs = [](const Lanes& a, const Lanes& b, Lanes& out) __attribute__((always_inline)) {
        out = __builtin_shufflevector(a, b, 0, 2, 8, 10, 4, 6, 12, 14) +
              __builtin_shufflevector(a, b, 1, 3, 9, 11, 5, 7, 13, 15);
    };
    Lanes low;
    Lanes high;
    Lanes all;
    pairs(sums[0], sums[1], low);
    pairs(sums[2], sums[3], high);
    pairs(low, high, all);
    return __builtin_shufflevector(all, all, 0, 1, 2, 3) + __builtin_shufflevector(all, all, 4, 5, 6, 7);
}

/// One vector's worth of a row, within one head.
struct Piece {
    int column;
    int head;
};

/// Pieces that cover a row, a multiple of `abreast` of them. Where they do not fit evenly, they overlap.
std::vector<Piece> piecesOf(int heads, int size) {
    std::vector<Piece> pieces;
    for (int head = 0; head < heads; ++head) {
        for (int i = 0; i < size; i += lanes) {
            pieces.push_back({head * size + std::min(i, size - lanes), head});
        }
    }
    pieces.resize((pieces.size() + abreast - 1) / abreast * abreast, pieces.back());
    return pieces;
}

/// `weightedSum` for heads narrower than a vector.
void narrowWeightedSum(Lists lists, const float* weights, int heads, const float* values, int width, float* out) {
    for (int group = lists.begin; group < lists.end; ++group) {
        float* sums = row(out, group, width);
        std::fill_n(sums, width, 0.0F);
        for (int entry = lists.offsets[group]; entry < lists.offsets[group + 1]; ++entry) {
            for (int head = 0, i = 0; head < heads; ++head) {
                const float weight = weights != nullptr ? row(weights, lists.edge(entry), heads)[head] : 1;
                for (const int stop = i + width / heads; i < stop; ++i) {
                    sums[i] += weight * row(values, lists.sources[entry], width)[i];
                }
            }
        }
    }
}

/// out[e, head] = Σ term(own[g], other[source], column) over the head's columns, for vectors and for single floats.
[[gnu::always_inline]] inline void sumOverColumns(Lists lists, const float* own, const float* other, int heads,
                                                  int width, float* out, const auto& addTerm) {
    const int size = width / heads;
    for (int group = lists.begin; group < lists.end; ++group) {
        const int last = lists.offsets[group + 1];
        float* result = row(out, lists.offsets[group], heads);
        for (int entry = lists.offsets[group], head = 0; entry < last;) {
            std::array<const float*, abreast> a{};
            std::array<const float*, abreast> b{};
            int taken = 0;
            for (int k = 0; k < abreast; ++k) {
                a[k] = row(own, group, width) + head * size;
                b[k] = row(other, lists.sources[std::min(entry, last - 1)], width) + head * size;
                taken += entry < last ? 1 : 0;
                if (++head == heads) {
                    head = 0;
                    ++entry;
                }
            }
            Sums sums{};
            int i = 0;
            for (; i + lanes <= size; i += lanes) {
                for (int k = 0; k < abreast; ++k) {
                    addTerm(sums[k], a[k] + i, b[k] + i, i);
                }
            }
            if (i + lanes / 2 <= size) {
                for (int k = 0; k < abreast; ++k) {
                    Four half{};
                    addTerm(half, a[k] + i, b[k] + i, i);
                    sums[k] += __builtin_shufflevector(half, Four{}, 0, 1, 2, 3, 4, 5, 6, 7);
                }
                i += lanes / 2;
            }
            Four found = totals(sums);
            for (; i < size; ++i) {
                for (int k = 0; k < abreast; ++k) {
                    float term = found[k];
                    addTerm(term, a[k] + i, b[k] + i, i);
                    found[k] = term;
                }
            }
            if (taken == abreast) {
                store(result, found);
            } else {
                std::memcpy(result, &found, taken * sizeof(float));
            }
            result += taken;
        }
    }
}

} // namespace

NEWSGLASS_KERNEL void weightedSum(Lists lists, const float* weights, int heads, const float* values, int width,
                                  float* out) {
    if (width / heads < lanes) {
        narrowWeightedSum(lists, weights, heads, values, width, out);
        return;
    }
    const std::vector<Piece> pieces = piecesOf(heads, width / heads);
    const std::vector<float> ones(heads, 1);
    const int stride = weights != nullptr ? heads : 0;
    weights = weights != nullptr ? weights : ones.data();
    for (int group = lists.begin; group < lists.end; ++group) {
        const int last = lists.offsets[group + 1];
        for (const Piece* piece = pieces.data(); piece != pieces.data() + pieces.size(); piece += abreast) {
            Sums sums{};
            for (int entry = lists.offsets[group]; entry < last; ++entry) {
                const float* value = row(values, lists.sources[entry], width);
                const float* weight = row(weights, lists.edge(entry), stride);
                for (int k = 0; k < abreast; ++k) {
                    sums[k] += weight[piece[k].head] * at(value + piece[k].column).lanes;
                }
            }
            for (int k = 0; k < abreast; ++k) {
                at(row(out, group, width) + piece[k].column).lanes = sums[k];
            }
        }
    }
}

NEWSGLASS_KERNEL void dot(Lists lists, const float* own, const float* other, int heads, int width, float* out) {
    sumOverColumns(lists, own, other, heads, width, out,
                   []<class Sum>(Sum& sum, const float* a, const float* b, int /*column*/)
                       __attribute__((always_inline)) {
                           Sum x;
                           Sum y;
                           fill(x, a);
                           fill(y, b);
                           sum += x * y;
                       });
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
    sumOverColumns(lists, own, other, 1, width, out,
                   [weight]<class Sum>(Sum& sum, const float* a, const float* b, int column)
                       __attribute__((always_inline)) {
                           Sum x;
                           Sum y;
                           Sum w;
                           fill(x, a);
                           fill(y, b);
                           fill(w, weight + column);
                           x += y;
                           sum += w * (x < 0 ? Sum{} : x);
                       });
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
