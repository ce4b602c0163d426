#include "core/train/sweep.h"

#include "core/models/registry.h"
#include "core/runtime/run_data.h"
#include "datasets/error.h"

#include <cmath>
#include <ranges>
#include <set>

namespace newsglass {
namespace {

constexpr std::size_t mostRuns = 200;

/// The mean of a figure that every run has.
std::optional<double> meanOf(const std::vector<Run>& runs, const std::function<std::optional<double>(const Run&)>& of) {
    double sum = 0;
    for (const Run& run : runs) {
        if (!of(run)) {
            return {};
        }
        sum += *of(run);
    }
    return sum / static_cast<double>(runs.size());
}

} // namespace

std::vector<TrainRequest> sweepOf(const TrainRequest& base, std::span<const std::string> grid,
                                  std::span<const std::uint64_t> seeds) {
    std::vector points{base};
    std::set<std::string> keys;
    const std::set<std::uint64_t> distinctSeeds(seeds.begin(), seeds.end());
    for (const std::string& entry : grid) {
        const auto [key, values] = parseOverride(entry);
        if (!keys.insert(key).second) {
            throw UsageError("The grid has " + key + " twice. List all its values once: " + key + "=A,B.");
        }
        std::vector<TrainRequest> longer;
        for (const TrainRequest& point : points) {
            for (std::size_t first = 0; first <= values.size() && longer.size() <= mostRuns;) {
                const std::size_t end = std::min(values.find(',', first), values.size());
                longer.emplace_back(point).overrides.push_back({key, values.substr(first, end - first)});
                first = end + 1;
            }
        }
        points = std::move(longer);
    }
    if (points.size() * distinctSeeds.size() > mostRuns) {
        throw UsageError("A sweep has at most " + std::to_string(mostRuns) + " runs.");
    }
    std::vector<TrainRequest> requests;
    std::vector<std::vector<Override>> seen;
    for (TrainRequest& point : points) {
        const std::vector<Override> settings =
            modelInfo(base.model).configure(base.preset, point.overrides).overrides();
        if (std::ranges::count(seen, settings) == 0) {
            seen.push_back(settings);
            point.isTrial = true;
            for (const std::uint64_t seed : distinctSeeds) {
                requests.emplace_back(point).seed = seed;
            }
        }
    }
    return requests;
}

std::vector<Setup> setupsOf(std::span<const Run> runs) {
    std::vector<Setup> setups;
    for (const Run& run : runs) {
        const auto same =
            std::ranges::find_if(setups, [&](const Setup& each) { return areSeedsOfOneSetup(each.runs.front(), run); });
        if (same == setups.end() && areSeedsOfOneSetup(run, run)) {
            setups.push_back({{run}});
        } else if (same != setups.end() && std::ranges::count(same->runs, run.seed, &Run::seed) == 0) {
            same->runs.push_back(run);
        }
    }
    for (Setup& setup : setups) {
        const auto count = static_cast<double>(setup.runs.size());
        setup.validationAuc = meanOf(setup.runs, &Run::validationAuc);
        setup.contentAuc = meanOf(setup.runs, &Run::contentAuc);
        setup.auc =
            meanOf(setup.runs, [](const Run& run) { return run.test ? std::optional(run.test->auc) : std::nullopt; });
        if (setup.auc && count > 1) {
            const auto square = [&](const Run& run) { return std::pow(run.test->auc - *setup.auc, 2); };
            setup.aucSpread = std::sqrt(*meanOf(setup.runs, square) * count / (count - 1));
        }
    }
    std::ranges::stable_sort(setups, std::greater(), &Setup::validationAuc);
    return setups;
}

} // namespace newsglass
