#pragma once

#include "datasets/dataset.h"

namespace newsglass {

/// An impression's key in its workspace, across splits.
using ImpressionKey = std::int64_t;

/// An impression's role in a run on the train split. It orders the search; `RunData` says what a given run has seen.
enum class Role { HeldOut, Fitting, Validation };

/// The order in which a split is read.
enum class ImpressionOrder {
    ByTime, ///< Ties go by reader and id, so the order of the file's rows does not matter.
    AsInFile,
};

struct StoredImpression : Impression {
    ImpressionKey key = 0;
    std::string split;
    Role role = Role::HeldOut;
};

} // namespace newsglass
