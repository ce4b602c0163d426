#pragma once

#include "core/store/workspace.h"

/// Which splits a run learns from, and which it may be reported on.
namespace newsglass {

/// `wanted` with its defaults filled in: it trains on train, and tests on dev, or if it trains on that too, on the
/// newest labelled split that is left. Throws UsageError for a split on both sides, and Error for one that the
/// workspace lacks or a training split without labels.
RunData completed(RunData wanted, const Workspace& workspace);

/// The data for retraining: once a log has been added, the newest labelled split tests and all others train.
RunData newestData(const DatasetSummary& dataset);

/// The split on which to report these runs together: the latest one's test split, or else another that none of them
/// trained on. Where there is no such split, it is one that some did train on.
std::string defaultSplit(const DatasetSummary& dataset, std::span<const Run> runs);
std::string defaultSplit(const Workspace& workspace, const Run& run);
/// The default split for every model's active run.
std::string defaultSplit(const Workspace& workspace);

/// Throws Error when the run trained on this split, naming one that it did not.
void requireUnseen(const Workspace& workspace, const Run& run, std::string_view split);

/// Whether two runs may be averaged: both were trained here to their end, with equal settings, on the same splits.
bool areSeedsOfOneSetup(const Run& one, const Run& other);
/// Up to four of `runs` that differ from `run`, and from each other, by their seed alone.
std::vector<Run> otherSeedsOf(const Run& run, std::span<const Run> runs);
/// Requests for `count` more runs of this setup, with seeds that none of `runs` has.
std::vector<TrainRequest> moreSeedsOf(const Run& run, std::span<const Run> runs, std::size_t count);

} // namespace newsglass
