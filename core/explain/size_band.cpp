#include "core/explain/size_band.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace newsglass {
namespace {

void addScaled(double* sums, std::span<const double> values, double scale) {
    std::transform(values.begin(), values.end(), sums, sums,
                   [=](double value, double sum) { return sum + scale * value; });
}

/// Inverts a matrix in place by Gauss-Jordan. A positive definite one needs no pivoting.
void invert(std::vector<double>& matrix, int size) {
    for (int pivot = 0; pivot < size; ++pivot) {
        double* top = &matrix[pivot * size];
        const double scale = 1 / std::exchange(top[pivot], 1);
        std::transform(top, top + size, top, [&](double value) { return value * scale; });
        for (int row = 0; row < size; ++row) {
            if (double* other = &matrix[row * size]; row != pivot) {
                addScaled(other, std::span(top, size), -std::exchange(other[pivot], 0));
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

/// The means of the samples of one size.
struct Means {
    double count = 0;
    double value = 0;
    std::vector<double> members;
};

} // namespace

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
    if (smallest_ == 2 && largest_ == 2 && samples() + count >= players_ * (players_ - 1) / 2) {
        samples_.clear();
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
    for (std::size_t i = 0; i < coalitions.size(); ++i) {
        Sample& sample = samples_.emplace_back(Sample{.value = values[i]});
        for (int player = 0; player < players_; ++player) {
            if (coalitions[i][player]) {
                sample.members.push_back(player);
            }
        }
    }
}

SizeBand::Fit SizeBand::fit() const {
    const int n = players_;
    std::map<std::size_t, Means> bySize;
    for (const auto& [members, value] : samples_) {
        ++bySize.try_emplace(members.size(), Means{.members = std::vector<double>(n)}).first->second.count;
    }
    // At a fixed size the terms are only defined up to a constant. The ones added here pick those that sum to 0.
    std::vector<double> normal(static_cast<std::size_t>(n) * n, 1);
    for (const auto& [members, value] : samples_) {
        Means& means = bySize[members.size()];
        means.value += value / means.count;
        for (const int a : members) {
            means.members[a] += 1 / means.count;
            for (const int b : members) {
                ++normal[a * n + b];
            }
        }
    }
    for (const auto& [size, means] : bySize) {
        for (int a = 0; a < n; ++a) {
            addScaled(&normal[a * n], means.members, -means.count * means.members[a]);
            normal[a * n + a] += 1e-9;
        }
    }
    invert(normal, n);

    // How much a sample's value moves each term: the inverse times its members, less their mean at that size.
    const auto inverseRow = [&](int a) {
        return std::span<const double>(normal).subspan(static_cast<std::size_t>(a) * n, n);
    };
    std::map<std::size_t, std::vector<double>> meanInfluence;
    for (const auto& [size, means] : bySize) {
        std::vector<double>& influence = meanInfluence[size] = std::vector<double>(n);
        for (int a = 0; a < n; ++a) {
            addScaled(influence.data(), inverseRow(a), -means.members[a]);
        }
    }
    const auto influenceOf = [&](const std::vector<int>& members) {
        std::vector<double> influence = meanInfluence[members.size()];
        for (const int a : members) {
            addScaled(influence.data(), inverseRow(a), 1);
        }
        return influence;
    };

    const int sizes = largest_ - smallest_ + 1;
    Fit fit{std::vector<double>(n), std::vector<double>(n)};
    for (const auto& [members, value] : samples_) {
        addScaled(fit.terms.data(), influenceOf(members), sizes * (value - bySize[members.size()].value));
    }
    // Each sample's own residual counts, since a strong click's coalitions vary more than a weak one's.
    const double unfitted = static_cast<double>(samples()) /
                            static_cast<double>(std::max<std::int64_t>(samples() - (n - 1) - std::ssize(bySize), 1));
    for (const auto& [members, value] : exhausted_ ? std::span<const Sample>() : std::span(samples_)) {
        const Means& means = bySize[members.size()];
        double residual = std::inner_product(fit.terms.begin(), fit.terms.end(), means.members.begin(),
                                             sizes * (value - means.value));
        for (const int a : members) {
            residual -= fit.terms[a];
        }
        std::ranges::transform(
            fit.variances, influenceOf(members), fit.variances.begin(),
            [&](double sum, double influence) { return sum + unfitted * influence * influence * residual * residual; });
    }
    return fit;
}

} // namespace newsglass
