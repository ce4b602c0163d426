#include "core/analysis/overview/evidence.h"

#include "core/runtime/run_data.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace newsglass::overview {
namespace {

/// How much the means of two teams' seeds would vary from one set of seeds to the next.
class SeedSpread {
public:
    void add(const LogTable& log, const Rows& rows, const Team& seeds) {
        if (seeds.size() < 2) {
            return;
        }
        const auto count = static_cast<double>(seeds.size());
        const Accuracy mean = accuracyOf(log, rows, seeds);
        for (const SplitResults* seed : seeds) {
            const Accuracy own = accuracyOf(log, rows, {seed});
            for (std::size_t metric = 0; metric < variances_.size(); ++metric) {
                variances_[metric] +=
                    std::pow(own.metrics[metric].mean - mean.metrics[metric].mean, 2) / (count - 1) / count;
            }
        }
        degreesOfFreedom_ += std::ssize(seeds) - 1;
    }

    /// Half the width of the 95% interval of their difference.
    double reach(std::size_t metric) const { return studentT(degreesOfFreedom_) * std::sqrt(variances_.at(metric)); }

private:
    std::array<double, allMetrics.size()> variances_{};
    std::int64_t degreesOfFreedom_ = 0;
};

} // namespace

Team seedsOf(std::span<const Run> runs, const Team& all, const SplitResults& one) {
    const auto runOf = [&](const SplitResults& results) {
        return std::ranges::find(runs, results.recommenderId.run, &Run::id);
    };
    const auto own = runOf(one);
    Team seeds = own != runs.end() && own->state == RunState::Finished ? all : Team();
    std::erase_if(seeds, [&](const SplitResults* each) {
        return each != &one && (runOf(*each) == runs.end() || !areSeedsOfOneSetup(*own, *runOf(*each)));
    });
    return seeds;
}

std::array<Evidence, allMetrics.size()> evidenceOf(const LogTable& log, const Rows& rows, const SplitResults& one,
                                                   Team seeds, const SplitResults& other, Team otherSeeds) {
    std::array<Evidence, allMetrics.size()> evidence{};
    const Accuracy lead = leadOf(log, rows, {&one}, {&other});
    if (lead.readers < fewestReadersCompared || std::ranges::count(seeds, &other) > 0) {
        evidence.fill(lead.readers < fewestReadersCompared ? Evidence::TooFewReaders : Evidence::OnlySeeds);
        return evidence;
    }
    bool oneSeed = false;
    SeedSpread spread;
    for (const auto& [results, team] : {std::pair(&one, &seeds), std::pair(&other, &otherSeeds)}) {
        if (team->size() < 2) {
            *team = {results};
            oneSeed = oneSeed || results->recommenderId.hasWeights();
        }
        spread.add(log, rows, *team);
    }
    const Accuracy ofMeans = leadOf(log, rows, seeds, otherSeeds);
    for (std::size_t metric = 0; metric < evidence.size(); ++metric) {
        const Estimate& own = lead.metrics[metric];
        const auto [mean, low, high] = ofMeans.metrics[metric];
        const double reach = std::hypot((high - low) / 2, spread.reach(metric));
        evidence[metric] = own.low <= 0 && own.high >= 0            ? Evidence::WithinChance
                           : oneSeed                                ? Evidence::OneSeed
                           : (own.mean > 0 ? mean : -mean) <= reach ? Evidence::WithinSeeds
                                                                    : Evidence::Clear;
    }
    return evidence;
}

bool isClearlyBelow(const Accuracy& slice, const Accuracy& whole, std::size_t metric, std::size_t tried) {
    const Estimate& own = slice.metrics.at(metric);
    const double errors = (whole.metrics.at(metric).mean - own.mean) / ((own.high - own.mean) / 1.96);
    const double chance = std::erfc(errors / std::numbers::sqrt2) / 2;
    return slice.readers >= fewestReadersCompared && chance * static_cast<double>(tried) < 0.025;
}

} // namespace newsglass::overview
