#include "core/models/digat/nearest.h"

#include "core/nn/parallel.h"
#include "core/nn/tensor.h"

#include <ATen/ops/from_blob.h>

#include <algorithm>
#include <numeric>

namespace newsglass::digat {
namespace {

constexpr std::int64_t soughtAtOnce = 128;
/// The products in one tile: as many as stay in a processor's cache.
constexpr std::int64_t tileSize = std::int64_t{1} << 17;
/// The margin for rounding. A matrix product rounds differently from shape to shape, by far less than this.
constexpr float rounding = 1e-4F;

/// Takes into `best` what belongs there of the shelf's vectors from `first` on, whose rough products are given.
void sift(const Shelf& shelf, std::size_t first, std::span<const float> products, const Sought& sought, int count,
          std::vector<Match>& best) {
    for (auto next = products.begin();; ++next) {
        const bool full = std::ssize(best) == count;
        const float bar = full ? best.back().similarity - rounding : -INFINITY;
        next = std::find_if(next, products.end(), [bar](float product) { return product > bar; });
        if (next == products.end()) {
            return;
        }
        const std::size_t place = first + (next - products.begin());
        const float similarity = std::transform_reduce(sought.vector.begin(), sought.vector.end(),
                                                       &shelf.vectors[place * sought.vector.size()], 0.0F);
        if ((!full || similarity > best.back().similarity) &&
            std::ranges::count(sought.excluded, shelf.rows[place]) == 0) {
            best.resize(std::min<std::size_t>(best.size(), count - 1));
            best.insert(std::ranges::upper_bound(best, similarity, std::greater(), &Match::similarity),
                        {shelf.rows[place], similarity});
        }
    }
}

} // namespace

std::vector<std::vector<Match>> nearestOn(const Shelf& shelf, std::span<const Sought> sought, int count) {
    std::vector<std::vector<Match>> found(sought.size());
    if (sought.empty() || shelf.rows.empty() || count == 0) {
        return found;
    }
    const std::int64_t rows = std::ssize(shelf.rows);
    const std::int64_t width = std::ssize(sought.front().vector);
    const Tensor shelved = at::from_blob(const_cast<float*>(shelf.vectors.data()), {rows, width});
    inParallel(std::ssize(sought), soughtAtOnce / 2, [&](std::int64_t begin, std::int64_t end) {
        for (; begin < end; begin += soughtAtOnce) {
            const std::int64_t size = std::min(soughtAtOnce, end - begin);
            const Tensor block = at::empty({size, width});
            for (std::int64_t i = 0; i < size; ++i) {
                std::ranges::copy(sought[begin + i].vector, block.data_ptr<float>() + i * width);
            }
            for (std::int64_t first = 0; first < rows; first += tileSize / size) {
                const Tensor products = block.mm(shelved.slice(0, first, first + tileSize / size).t());
                const std::size_t length = products.size(1);
                for (std::int64_t i = 0; i < size; ++i) {
                    sift(shelf, first, {products.data_ptr<float>() + i * length, length}, sought[begin + i], count,
                         found[begin + i]);
                }
            }
        }
    });
    return found;
}

} // namespace newsglass::digat
