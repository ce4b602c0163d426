#include "core/analysis/projection/neighbours.h"

#include "core/nn/tensor.h"

#include <algorithm>
#include <numeric>

namespace newsglass {

VectorSet squaredDistances(const VectorSet& from, const VectorSet& to) {
    // |a|² + |b|² − 2ab cancels, so close vectors need the digits of a double.
    const Tensor a = tensorOf(from.values, {from.size(), from.width}).to(at::kDouble);
    const Tensor b = tensorOf(to.values, {to.size(), to.width}).to(at::kDouble);
    const Tensor squares = a.mm(b.t()).mul_(-2).add_(a.square().sum(1, true)).add_(b.square().sum(1));
    return {to.size(), valuesOf(squares.clamp_min_(0).to(at::kFloat))};
}

std::vector<int> nearest(std::span<const float> distances, int count, int self) {
    std::vector<int> places(distances.size());
    std::iota(places.begin(), places.end(), 0);
    if (self >= 0) {
        places.erase(places.begin() + self);
    }
    const auto last = places.begin() + std::min<std::ptrdiff_t>(count, std::ssize(places));
    std::partial_sort(places.begin(), last, places.end(), [&](int one, int other) {
        return distances[one] < distances[other] || (distances[one] == distances[other] && one < other);
    });
    return {places.begin(), last};
}

double neighboursKept(const VectorSet& distances, const Layout& layout) {
    std::ptrdiff_t kept = 0;
    std::ptrdiff_t all = 0;
    std::vector<float> onMap(layout.size());
    for (int row = 0; row < std::ssize(layout); ++row) {
        std::ranges::transform(layout, onMap.begin(), [own = layout[row]](MapPoint other) {
            return (own.x - other.x) * (own.x - other.x) + (own.y - other.y) * (own.y - other.y);
        });
        const std::vector<int> seen = nearest(onMap, neighboursJudged, row);
        for (const int neighbour : nearest(distances[row], neighboursJudged, row)) {
            kept += std::ranges::count(seen, neighbour);
            ++all;
        }
    }
    return all == 0 ? 1 : static_cast<double>(kept) / static_cast<double>(all);
}

} // namespace newsglass
