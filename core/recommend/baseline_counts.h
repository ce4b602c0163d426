#pragma once

#include "core/store/workspace.h"

namespace newsglass {

/// What a baseline has counted in the whole of a dataset, by word or by article.
struct Counts {
    std::unordered_map<std::string, double> known;
    double unknown = 0; ///< The value of what the dataset lacks, such as an article that the user wrote.

    double of(const std::string& key) const {
        const auto found = known.find(key);
        return found == known.end() ? unknown : found->second;
    }
};

using Count = Counts(const Workspace&, const Progress&);

/// Each article's click rate in the train split, smoothed by 20 more showings at the mean rate.
Count clickRates;
/// Each word's inverse document frequency in the titles.
Count wordRarities;

/// A baseline's counts: those stored with an excerpt, which has too little data to make them, or else new ones.
Counts countsFor(const Workspace& workspace, const Run& baseline, Count count, const Progress& progress);
void keepCounts(const Workspace& excerpt, const Run& baseline, const Counts& counts);

/// Copies a baseline's counts into an excerpt, for `ModelInfo::copyResults`.
template <Count* count>
void copyCounts(const Workspace& source, const Workspace& excerpt, const Run& baseline) {
    keepCounts(excerpt, baseline, countsFor(source, baseline, count, {}));
}

} // namespace newsglass
