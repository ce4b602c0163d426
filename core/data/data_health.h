#pragma once

#include "core/values/dataset_summary.h"
#include "core/values/run.h"

namespace newsglass {

/// Something that a dataset lacks, or that flatters its metrics.
struct DataGap {
    std::string kind;
    std::optional<double> share; ///< Of the articles, impressions, clicks or words that it concerns.
    std::string text;            ///< A sentence.
    std::string cost;            ///< What it means for which models.
};

/// Only those that the dataset has.
std::vector<DataGap> gapsIn(const DatasetSummary& dataset);

} // namespace newsglass
