#include "core/analysis/projection/tsne.h"

#include "core/analysis/projection/neighbours.h"
#include "core/values/random.h"

#include <algorithm>
#include <cmath>

namespace newsglass {
namespace {

constexpr int rowsAtOnce = 32;
constexpr int exaggeratedIterations = 100;
constexpr float earlyExaggeration = 4;
constexpr double startingSpread = 1e-4;
constexpr float longestMove = 5;

// A new point cannot pull its neighbours together, so it heeds fewer, or it would land between their clusters.
constexpr int placingPerplexity = 10;
constexpr int placingIterations = 20;

struct Affinity {
    int to = 0;
    float share = 0;
};

/// p(j|i): a Gaussian over the nearest, as wide as gives this perplexity. Nearest first.
std::vector<Affinity> affinities(std::span<const float> distances, int perplexity, int self) {
    std::vector<Affinity> result;
    std::vector<double> gaps;
    for (const int place : nearest(distances, 3 * perplexity, self)) {
        result.push_back({place});
        gaps.push_back(distances[place] - distances[result.front().to]);
    }
    if (result.empty()) {
        return result;
    }
    const double wanted = std::log(std::max(static_cast<double>(result.size()) / 3, 1.0));
    const double unit = std::max(gaps.back(), 1e-30);
    double sum = 0;
    double logPrecision = 0;
    for (int halving = 0; halving < 16; ++halving) {
        const double precision = std::exp(logPrecision) / unit;
        double energy = 0;
        sum = 0;
        for (std::size_t i = 0; i < gaps.size(); ++i) {
            result[i].share = std::exp(static_cast<float>(-precision * gaps[i]));
            sum += result[i].share;
            energy += result[i].share * precision * gaps[i];
        }
        const double entropy = std::log(sum) + energy / sum;
        logPrecision += std::ldexp(entropy > wanted ? 10 : -10, -halving);
    }
    for (Affinity& affinity : result) {
        affinity.share /= static_cast<float>(sum);
    }
    return result;
}

/// The vector from one point to another, with the Student-t weight of its length.
struct Offset {
    float x;
    float y;
    float weight;

    Offset(MapPoint to, MapPoint from) : x(to.x - from.x), y(to.y - from.y), weight(1 / (1 + x * x + y * y)) {}

    void addTo(MapPoint& sum, float factor) const {
        sum.x += factor * x;
        sum.y += factor * y;
    }
};

MapPoint placeOne(std::span<const float> distances, const Layout& layout) {
    const std::vector<Affinity> neighbours = affinities(distances, placingPerplexity, -1);
    if (distances[neighbours.front().to] <= 1e-7F * distances[neighbours.back().to]) {
        return layout[neighbours.front().to];
    }
    // The nearest may be a stray, so start at the neighbour whose point suits them all best.
    const auto fit = [&](const Affinity& start) {
        float sum = 0;
        for (const auto& [to, share] : neighbours) {
            sum += share * std::log(Offset(layout[start.to], layout[to]).weight);
        }
        return sum;
    };
    MapPoint point = layout[std::ranges::max(neighbours, {}, fit).to];
    for (int iteration = 0; iteration < placingIterations; ++iteration) {
        MapPoint pull;
        float stiffness = 0;
        for (const auto& [to, share] : neighbours) {
            const Offset offset(point, layout[to]);
            offset.addTo(pull, share * offset.weight);
            stiffness += share * offset.weight;
        }
        MapPoint push;
        float total = 0;
        for (const MapPoint other : layout) {
            const Offset offset(point, other);
            offset.addTo(push, offset.weight * offset.weight);
            total += offset.weight;
        }
        // Over the stiffness, a step goes to where the pulls would balance, so it needs no learning rate.
        point.x -= (pull.x - push.x / total) / stiffness;
        point.y -= (pull.y - push.y / total) / stiffness;
    }
    return point;
}

/// Centres each axis, and widens one that has shrunk below `startingSpread`. Exaggeration draws vectors that have no
/// clusters into one point, where floats could no longer tell them apart.
void keepApart(Layout& layout) {
    const auto count = static_cast<double>(layout.size());
    for (const auto axis : {&MapPoint::x, &MapPoint::y}) {
        double mean = 0;
        for (const MapPoint point : layout) {
            mean += point.*axis / count;
        }
        double variance = 0;
        for (const MapPoint point : layout) {
            variance += (point.*axis - mean) * (point.*axis - mean) / count;
        }
        const double widening = variance > 0 ? std::max(startingSpread / std::sqrt(variance), 1.0) : 1;
        for (MapPoint& point : layout) {
            point.*axis = static_cast<float>((point.*axis - mean) * widening);
        }
    }
}

} // namespace

Tsne::Tsne(VectorSet distances, Layout start, std::uint64_t seed)
    : distances_(std::move(distances)),
      layout_(std::move(start)),
      velocity_(layout_.size()),
      gains_(layout_.size(), {1, 1}) {
    double squares = 0;
    for (const MapPoint point : layout_) {
        squares += point.x * point.x + point.y * point.y;
    }
    const double shrink = squares > 0 ? std::sqrt(static_cast<double>(layout_.size()) / squares) : 0;
    Random random(seed);
    for (MapPoint& point : layout_) {
        for (float* coordinate : {&point.x, &point.y}) {
            *coordinate = static_cast<float>(startingSpread * (*coordinate * shrink + 0.1 * random.normal()));
        }
    }
}

double Tsne::step() {
    const auto count = static_cast<int>(layout_.size());
    if (count < 2) {
        return 1;
    }
    if (linked_ < count) {
        for (const int last = std::min(linked_ + rowsAtOnce, count); linked_ < last; ++linked_) {
            link(linked_);
        }
    } else if (iteration_ < iterations) {
        descend();
        ++iteration_;
    }
    const double linking = static_cast<double>(count) / rowsAtOnce;
    return (static_cast<double>(linked_) / rowsAtOnce + iteration_) / (linking + iterations);
}

/// Links a row to its neighbours. A link pulls on both ends, so the two directions add up to the symmetric p(i, j).
void Tsne::link(int row) {
    for (const auto& [to, share] : affinities(distances_[row], perplexity, row)) {
        links_.push_back({row, to, share / static_cast<float>(2 * layout_.size())});
    }
}

/// The gradient of the divergence, without its factor of 4.
Layout Tsne::gradient(float exaggeration) const {
    const std::size_t count = layout_.size();
    Layout slope(count);
    double total = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const MapPoint own = layout_[i];
        MapPoint push;
        float weights = 0;
        for (std::size_t j = 0; j < i; ++j) {
            const Offset offset(own, layout_[j]);
            offset.addTo(push, -offset.weight * offset.weight);
            offset.addTo(slope[j], offset.weight * offset.weight);
            weights += offset.weight;
        }
        slope[i] = push;
        total += 2 * weights;
    }
    for (MapPoint& each : slope) {
        each = {static_cast<float>(each.x / total), static_cast<float>(each.y / total)};
    }
    for (const auto& [from, to, affinity] : links_) {
        const Offset offset(layout_[from], layout_[to]);
        offset.addTo(slope[from], exaggeration * affinity * offset.weight);
        offset.addTo(slope[to], -exaggeration * affinity * offset.weight);
    }
    return slope;
}

void Tsne::descend() {
    const bool early = iteration_ < exaggeratedIterations;
    const float exaggeration = early ? earlyExaggeration : 1;
    const float momentum = early ? 0.5F : 0.8F;
    const float rate = static_cast<float>(layout_.size()) / exaggeration;
    const Layout slope = gradient(exaggeration);
    for (std::size_t i = 0; i < layout_.size(); ++i) {
        for (const auto axis : {&MapPoint::x, &MapPoint::y}) {
            float& gain = gains_[i].*axis;
            float& velocity = velocity_[i].*axis;
            gain = slope[i].*axis * velocity < 0 ? gain + 0.2F : std::max(gain * 0.8F, 0.01F);
            velocity = std::clamp(momentum * velocity - rate * gain * slope[i].*axis, -longestMove, longestMove);
            layout_[i].*axis += velocity;
        }
    }
    keepApart(layout_);
}

Layout placeOnTsne(const VectorSet& vectors, const VectorSet& laidOut, const Layout& layout) {
    Layout points(vectors.size());
    if (!points.empty() && !layout.empty()) {
        const VectorSet distances = squaredDistances(vectors, laidOut);
        for (int row = 0; row < vectors.size(); ++row) {
            points[row] = placeOne(distances[row], layout);
        }
    }
    return points;
}

} // namespace newsglass
