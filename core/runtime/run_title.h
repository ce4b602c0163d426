#pragma once

#include "core/values/run.h"

/// What a run is called, wherever it is named.
namespace newsglass {

/// A model's name, such as "DeepVT". A key that this version does not know stays as it is.
std::string modelTitle(std::string_view key);

/// The run's settings that differ from its preset's.
std::vector<Override> changedSettings(const Run& run);

/// Splits in words: "train + dev", or for more than three, "5 splits up to 2024-05-22".
std::string splitsText(const std::vector<std::string>& splits);

/// A run's title: "CAST quick, run 3", with any departures: "CAST quick, run 4 (width=32, trained on train + dev)".
/// With a name of the user's, "CAST “weekly”, run 5 (quick)". A copy that is kept for bookmarks is "run 3 at epoch 2".
std::string titleOf(const Run& run);
/// The title without its model.
std::string detailOf(const Run& run);

/// The sentence that goes with every explanation of a stand-in, with its agreement with the served order.
std::string standInText(const Run& run);

/// A run's name, trimmed. Throws UsageError unless it is one line of UTF-8, of at most 60 characters.
std::string checkedName(std::string_view name);

} // namespace newsglass
