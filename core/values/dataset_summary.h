#pragma once

#include "core/values/value_names.h"
#include "datasets/dataset.h"

namespace newsglass {

struct SplitSummary {
    std::string name;
    bool labelled = true;
    std::int64_t impressions = 0;
    std::int64_t clicks = 0;
    Time first;
    Time last;
};

struct CategorySummary {
    std::string name;
    std::int64_t articles = 0;
};

/// Where the initial word vectors came from.
struct VectorSummary {
    std::string file; ///< The name of the pretrained file; empty when the vectors were computed from the articles.
    int width = 0;
    std::int64_t words = 0;
    double coverage = 0; ///< The share of the training articles' tokens that the file had.
};

struct HealthCounts {
    // Articles.
    std::int64_t withTitle = 0;
    std::int64_t withCategory = 0;
    std::int64_t withSubcategory = 0;
    std::int64_t withEntities = 0;
    // Impressions.
    std::int64_t emptyHistories = 0;
    std::int64_t timedHistories = 0;
    std::int64_t sampled = 0;
    std::int64_t withPositions = 0;
    std::int64_t repeatedClicks = 0; ///< Clicks on an article that was already in the history.
};

struct DatasetSummary {
    std::string name;
    bool synthetic = false; ///< The data is synthetic, which must be said wherever it shows.
    std::int64_t articles = 0;
    std::int64_t withAbstract = 0;
    std::int64_t withBody = 0;
    std::int64_t readers = 0;
    std::vector<SplitSummary> splits;
    std::vector<CategorySummary> categories; ///< Largest first at import; the order is stable, so it can pick colours.
    UnknownIds unknownIds;
    VectorSummary vectors;
    std::vector<std::string> notes;
    std::vector<std::string> extraColumns;
    HealthCounts counts;
    bool growingHistories = false; ///< The histories that came with the log have taken in its own clicks.
    ValueNames names;
    std::string zone; ///< The time zone in which the log's times are shown; empty for UTC.
};

} // namespace newsglass
