#pragma once

#include "core/analysis/overview/accuracy.h"
#include "core/values/json.h"

namespace newsglass::overview {

/// An estimate as JSON, with the keys mean, low and high; null for none.
inline Json estimateJson(const std::optional<Estimate>& estimate) {
    return estimate ? Json{{"mean", estimate->mean}, {"low", estimate->low}, {"high", estimate->high}} : Json();
}

/// `row`, followed by the counts and the four metrics.
inline Json withAccuracy(Json row, const Accuracy& accuracy) {
    row.update({{"impressions", accuracy.impressions}, {"readers", accuracy.readers}});
    for (std::size_t metric = 0; metric < allMetrics.size(); ++metric) {
        row[allMetrics[metric].key] = accuracy.impressions > 0 ? estimateJson(accuracy.metrics[metric]) : Json();
    }
    return row;
}

} // namespace newsglass::overview
