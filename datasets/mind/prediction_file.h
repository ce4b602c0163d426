#pragma once

#include "datasets/progress.h"

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace newsglass {

struct ExpectedPrediction {
    std::string impression;
    std::size_t candidates = 0;
};

/// Reads MIND's prediction.txt, whose lines are such as "7 [3,1,2]" and may come in any order. Gives the candidates'
/// ranks for each of `expected`, the impressions of `split`. Throws Error unless each has exactly one line that fits
/// it.
std::vector<std::vector<std::int32_t>> readPredictions(const std::filesystem::path& file, const std::string& split,
                                                       std::span<const ExpectedPrediction> expected,
                                                       const Progress& progress = {});

} // namespace newsglass
