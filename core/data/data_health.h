#pragma once

#include "core/values/dataset_summary.h"
#include "core/values/run.h"

namespace newsglass {

/// Something that a dataset lacks, or that flatters its metrics.
struct DataGap {
    std::string kind;
    std::optional<double> share; ///< The share of the articles, impressions, clicks or words that it concerns.
    std::string text;            ///< The gap as a sentence.
    std::string cost;            ///< What it means for which models.
};

/// The gaps that a dataset has.
std::vector<DataGap> gapsIn(const DatasetSummary& dataset);

} // namespace newsglass
