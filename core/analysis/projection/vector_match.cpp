#include "core/analysis/projection/vector_match.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace newsglass {
namespace {

double wins(float distance, float rival) {
    return distance == rival ? 0.5 : static_cast<double>(distance < rival);
}

} // namespace

std::optional<VectorMatch> matchOf(const VectorSet& distances) {
    const int pairs = distances.size() / 2;
    if (pairs < 2) {
        return std::nullopt;
    }
    VectorMatch match;
    for (int row = 0; row < 2 * pairs; ++row) {
        const std::span<const float> to = distances[row];
        const int kind = row / pairs;
        const int own = row % pairs;
        std::array<float, 2> least{INFINITY, INFINITY}; // To a real one, and to a generated one.
        for (int other = 0; other < pairs; ++other) {
            if (other != own) {
                least = {std::min(least[0], to[other]), std::min(least[1], to[pairs + other])};
                match.nearerItsOwn += kind * wins(to[own], to[other]);
            }
        }
        match.toldApart += wins(least[kind], least[1 - kind]);
    }
    match.toldApart /= 2 * pairs;
    match.nearerItsOwn /= static_cast<double>(pairs) * (pairs - 1);
    return match;
}

} // namespace newsglass
