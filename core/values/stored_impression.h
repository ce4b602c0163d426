#pragma once

#include "datasets/dataset.h"

namespace newsglass {

/// An impression's key in its workspace, across splits.
using ImpressionKey = std::int64_t;

/// What an impression is to a run on the train split. It orders the search; `RunData` says what a given run has seen.
enum class Role { HeldOut, Fitting, Validation };

/// The order in which a split is read.
enum class ImpressionOrder {
    ByTime, ///< Then by reader and id, so that it owes nothing to the order of the file's rows.
    AsInFile,
};

struct StoredImpression : Impression {
    ImpressionKey key = 0;
    std::string split;
    Role role = Role::HeldOut;
};

} // namespace newsglass
