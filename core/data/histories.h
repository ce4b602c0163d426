#pragma once

#include "core/store/workspace.h"
#include "datasets/spool.h"

/// Keeps readers' histories up to date with the log's own clicks, however the log was divided into imports.
namespace newsglass {

namespace store {
class Amendment;
}

/// Grows the histories that came with an imported log, or leaves them fixed, and notes which.
void settleHistories(SpooledLog& log, std::optional<Histories> wanted, const Progress& progress);

/// Gives each impression of a log that came with histories the reader's earlier clicks from the log itself, and with
/// `stored`, from that workspace. The log then lists its clicks, as one whose histories were built does.
void growHistories(SpooledLog& log, const Workspace* stored, const Progress& progress);

/// All that a workspace knows of a reader's clicks, oldest first, for a log that continues it.
std::vector<LoggedClick> knownClicks(const Workspace& workspace, const DatasetSummary& dataset,
                                     const std::string& reader);

struct ClickAddition {
    std::int64_t clicks = 0;    ///< Clicks that the workspace did not have.
    std::int64_t histories = 0; ///< Stored impressions whose histories gained clicks.
};

/// Stores the clicks of `added`, and with `growing` puts them into the histories that lack them. Call it once
/// `amendment` has written `added`, whose own histories have only missed the stored clicks on articles that were
/// unknown until now.
ClickAddition addClicks(store::Amendment& amendment, const SpooledLog& added, bool growing, const Progress& progress);

} // namespace newsglass
