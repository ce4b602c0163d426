#pragma once

#include "core/store/sql.h"
#include "core/values/run.h"

/// Columns that several tables have.
namespace newsglass::store {

/// The largest share that counts as valid, since a mean of shares may round to a little more than 1.
inline constexpr double fullShare = 1 + 1e-6;

inline int epochIn(const sql::Statement& row, int column) {
    return row.integer(column, 0, mostEpochs);
}

/// The metrics in a row's auc, mrr, ndcg5 and ndcg10, which start at `column`.
inline std::optional<Metrics> metricsIn(const sql::Statement& row, int column) {
    const auto share = [&](int offset) { return row.real(column + offset, 0, fullShare); };
    return row.isNull(column) ? std::nullopt : std::optional(Metrics{share(0), share(1), share(2), share(3)});
}

/// The condition for the blobs that a run needs to score.
inline const std::string isForScoring =
    "(name IN ('lexicon', 'background', 'weights') OR name GLOB 'link/*' OR name GLOB 'epoch/*')";

} // namespace newsglass::store
