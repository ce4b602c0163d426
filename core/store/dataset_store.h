#pragma once

#include "core/store/workspace.h"
#include "core/values/lexicon.h"
#include "datasets/spool.h"

namespace newsglass::store {

class FittedClicks;
class Tally;

/// Throws Error when the workspace holds no dataset.
DatasetSummary requireData(const Workspace& workspace);
/// Throws Error when the workspace already holds a dataset.
void requireEmpty(const Workspace& workspace);

/// A text that differs after any change to the data.
std::string dataStamp(const Workspace& workspace);
/// The number of articles, missing ones too. Their keys are the numbers below it.
std::int64_t articleCount(const SQLite::Database& database);
/// Visits every stored article in the order of its key, missing ones too, without the workspace keeping them.
void forEachArticle(const Workspace& workspace, const std::function<void(Article)>& visit);

/// Writes a dataset in one transaction, and marks the last tenth of the training split by time for validation.
/// `alsoWrite` may add to that transaction, and to the summary.
void writeDataset(Workspace& workspace, const SpooledLog& log, const InitialVectors& vectors,
                  const std::function<void(DatasetSummary&)>& alsoWrite, const Progress& progress);

// These two write the rows of an Amendment, which sees to all that follows from them.

/// Writes and tallies further articles and splits, and indexes their headlines. Returns how many missing articles it
/// filled in.
std::int64_t writeAddition(SQLite::Database& database, const SpooledLog& added, const FittedClicks& fitted,
                           Tally& tally, const Progress& progress);
void rewriteImpression(SQLite::Database& database, const StoredImpression& row);

/// The keys of a reader's impressions after `time`, in no order.
std::vector<ImpressionKey> impressionsAfter(const Workspace& workspace, const std::string& reader, Time time);

/// The keys of a reader's impressions, by time.
std::vector<ImpressionKey> impressionsOf(const Workspace& workspace, const std::string& reader);

} // namespace newsglass::store
