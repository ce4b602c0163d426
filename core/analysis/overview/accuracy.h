#pragma once

#include "core/analysis/overview/split_results.h"
#include "core/values/statistics.h"

namespace newsglass::overview {

struct MetricInfo {
    std::string_view key;
    std::string_view name;
    double Metrics::* member;
};

inline constexpr std::array<MetricInfo, 4> allMetrics{{{"auc", "AUC", &Metrics::auc},
                                                       {"mrr", "MRR", &Metrics::mrr},
                                                       {"ndcg5", "nDCG@5", &Metrics::ndcg5},
                                                       {"ndcg10", "nDCG@10", &Metrics::ndcg10}}};

/// Means over impressions, as `evaluate` gives them, with 95% intervals that resample readers.
struct Accuracy {
    std::int64_t impressions = 0; ///< Impressions in the means. With none, the rest says nothing.
    std::int64_t readers = 0;
    std::array<Estimate, allMetrics.size()> metrics;
};

/// Results that are averaged, such as one model's under several seeds.
using Team = std::vector<const SplitResults*>;

Accuracy accuracyOf(const LogTable& log, const Rows& rows, const Team& team);
/// The team's mean AUC without its signals; nothing where no impression is measured.
std::optional<double> contentAucOf(const Rows& rows, const Team& team);
/// The accuracy of `team` minus that of `other`, paired on the impressions that both measure.
Accuracy leadOf(const LogTable& log, const Rows& rows, const Team& team, const Team& other);

struct SliceAccuracy {
    std::string name; ///< A facet's value, or a saved filter's name.
    Slice slice;      ///< The conditions that this slice adds to those of the divided rows.
    Accuracy own;
    Accuracy lead; ///< The lead over the rival, if there is one.
};

/// The accuracy for each value of the facet that makes a slice `within` another, and has a measured impression there.
/// `rival` may be empty.
std::vector<SliceAccuracy> accuracyBy(const LogTable& log, const Slice& within, const Facet& facet, const Team& team,
                                      const Team& rival);
/// The accuracy for each saved filter that has a measured impression `within` a slice. `rival` may be empty.
std::vector<SliceAccuracy> accuracyBy(const LogTable& log, const Slice& within, std::vector<SavedFilter> filters,
                                      const Team& team, const Team& rival);

/// At most three slices, each measured on ten readers or more, that lie below `whole`. They go by the top of their
/// intervals, so a small one must be far worse to count. Of slices with the same figures, only the first is given.
std::vector<SliceAccuracy> weakest(std::vector<SliceAccuracy> slices, const Accuracy& whole, std::size_t metric);

/// The measured impressions at their clicked candidates, lowest first: by a metric, or by the lead in it over `rival`.
Picks worstFirst(const Rows& rows, const SplitResults& results, std::size_t metric,
                 const SplitResults* rival = nullptr);

} // namespace newsglass::overview
