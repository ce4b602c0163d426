#pragma once

#include "core/store/workspace.h"
#include "core/text/initial_vectors.h"

namespace newsglass::store {

/// Throws Error when the workspace already holds a dataset.
void requireEmpty(const Workspace& workspace);

/// Writes it all in one transaction, and marks the last tenth of the training split by time for validation.
void writeDataset(Workspace& workspace, const Dataset& dataset, const InitialVectors& vectors,
                  const Progress& progress);

} // namespace newsglass::store
