#include "core/explain/size_band.h"

#include <algorithm>
#include <numeric>

namespace newsglass {
namespace {

/// Gauss-Jordan in place. A positive definite matrix needs no pivoting.
void invert(std::vector<double>& matrix, int size) {
    for (int pivot = 0; pivot < size; ++pivot) {
        double* top = &matrix[pivot * size];
        const double scale = 1 / std::exchange(top[pivot], 1);
        std::transform(top, top + size, top, [&](double value) { return value * scale; });
        for (int row = 0; row < size; ++row) {
            if (double* other = &matrix[row * size]; row != pivot) {
                const double factor = std::exchange(other[pivot], 0);
                std::transform(other, other + size, top, other, [&](double a, double b) { return a - factor * b; });
            }
        }
    }
}

std::vector<Coalition> everyPair(int players) {
    std::vector<Coalition> pairs;
    for (int a = 0; a < players; ++a) {
        for (int b = 0; b < a; ++b) {
            Coalition& pair = pairs.emplace_back(players);
            pair[a] = pair[b] = true;
        }
    }
    return pairs;
}

} // namespace

SizeBand::SizeBand(int players, int smallest, int largest)
    : players_(players),
      smallest_(smallest),
      largest_(largest),
      bySize_(largest - smallest + 1, {.members = std::vector<double>(players)}),
      together_(static_cast<std::size_t>(players) * players),
      valuesWith_(players) {}

// With sizes in proportion to 1 / (s (n − s)), each weighs the same in the fit.
int SizeBand::drawSize(Random& random) const {
    std::vector<double> cumulative;
    double total = 0;
    for (int size = smallest_; size <= largest_; ++size) {
        cumulative.push_back(total += 1.0 / size / (players_ - size) / blocks(size));
    }
    return smallest_ +
           static_cast<int>(std::ranges::lower_bound(cumulative, random.uniform() * total) - cumulative.begin());
}

std::vector<Coalition> SizeBand::draw(std::int64_t count, Random& random) {
    if (smallest_ == 2 && largest_ == 2 && samples_ + count >= players_ * (players_ - 1) / 2) {
        *this = SizeBand(players_, 2, 2);
        exhausted_ = true;
        return everyPair(players_);
    }
    exhausted_ = largest_ == 1 || smallest_ == players_ - 1;
    std::vector<Coalition> coalitions;
    std::vector<int> order(players_);
    std::iota(order.begin(), order.end(), 0);
    // Cutting a shuffle into blocks lets every player take part equally often.
    while (std::ssize(coalitions) < (exhausted_ ? players_ : count)) {
        const int size = drawSize(random);
        const int block = std::min(size, players_ - size);
        random.shuffle(order);
        for (int first = 0; first + block <= players_; first += block) {
            Coalition& coalition = coalitions.emplace_back(players_, block != size);
            for (const int player : std::span(order).subspan(first, block)) {
                coalition[player] = block == size;
            }
        }
    }
    return coalitions;
}

void SizeBand::add(std::span<const Coalition> coalitions, std::span<const double> values) {
    std::vector<int> members;
    for (std::size_t sample = 0; sample < coalitions.size(); ++sample) {
        members.clear();
        for (int player = 0; player < players_; ++player) {
            if (coalitions[sample][player]) {
                members.push_back(player);
            }
        }
        Sums& sums = bySize_.at(members.size() - smallest_);
        ++samples_;
        ++sums.count;
        sums.values += values[sample];
        squares_ += values[sample] * values[sample];
        for (const int a : members) {
            ++sums.members[a];
            valuesWith_[a] += values[sample];
            for (const int b : members) {
                ++together_[a * players_ + b];
            }
        }
    }
}

SizeBand::Fit SizeBand::fit() const {
    const int n = players_;
    std::vector<double> normal = together_;
    std::vector<double> right = valuesWith_;
    double residual = squares_;
    auto freedom = static_cast<double>(samples_ - (n - 1));
    for (const Sums& sums : bySize_) {
        if (sums.count > 0) {
            --freedom;
            residual -= sums.values * sums.values / sums.count;
            for (int a = 0; a < n; ++a) {
                right[a] -= sums.members[a] * sums.values / sums.count;
                for (int b = 0; b < n; ++b) {
                    normal[a * n + b] -= sums.members[a] * sums.members[b] / sums.count;
                }
            }
        }
    }
    // At a fixed size the terms are only defined up to a constant. Adding 1 everywhere picks those that sum to 0, and
    // adds 1 / n² everywhere in the inverse.
    for (int a = 0; a < n; ++a) {
        for (int b = 0; b < n; ++b) {
            normal[a * n + b] += a == b ? 1 + 1e-9 : 1;
        }
    }
    invert(normal, n);

    const auto sizes = static_cast<double>(bySize_.size());
    Fit fit{std::vector<double>(n), std::vector<double>(n)};
    for (int a = 0; a < n; ++a) {
        const double term = std::inner_product(right.begin(), right.end(), &normal[a * n], 0.0);
        residual -= term * right[a];
        fit.terms[a] = sizes * term;
    }
    for (int a = 0; a < n && !exhausted_; ++a) {
        fit.variances[a] =
            sizes * sizes * std::max(residual, 0.0) / std::max(freedom, 1.0) * (normal[a * n + a] - 1.0 / n / n);
    }
    return fit;
}

} // namespace newsglass
