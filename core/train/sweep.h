#pragma once

#include "core/values/run.h"

#include <span>

namespace newsglass {

/// A request for each seed under each combination of the grid's values. Each entry of `grid` is KEY=A,B….
/// Throws UsageError for a bad one, and for more than 200 runs.
std::vector<TrainRequest> sweepOf(const TrainRequest& base, std::span<const std::string> grid,
                                  std::span<const std::uint64_t> seeds);

/// Finished runs that differ by their seeds alone.
struct Setup {
    std::vector<Run> runs;
    std::optional<double> validationAuc; ///< The means over the runs.
    std::optional<double> auc;
    std::optional<double> contentAuc;
    std::optional<double> aucSpread; ///< The standard deviation of their test AUCs, if there are several.
};

/// Groups the finished runs that were trained here, from the best on validation down.
std::vector<Setup> setupsOf(std::span<const Run> runs);

} // namespace newsglass
