#pragma once

#include "core/language/model_files.h"
#include "core/store/workspace.h"
#include "core/text/initial_vectors.h"

namespace newsglass::store {

/// Throws Error when the workspace holds no dataset.
DatasetSummary requireData(const Workspace& workspace);
/// Throws Error when the workspace already holds a dataset.
void requireEmpty(const Workspace& workspace);

/// Every stored article in the order of its key, missing ones too, without the workspace keeping them.
void forEachArticle(const Workspace& workspace, const std::function<void(Article)>& visit);

/// Writes it all in one transaction, and marks the last tenth of the training split by time for validation.
/// `model` may be null.
void writeDataset(Workspace& workspace, const SpooledLog& log, const InitialVectors& vectors,
                  const language::ModelFiles* model, const Progress& progress);

/// Within the caller's transaction, writes further held-out splits. `added` has the stored articles in their places.
void writeAddition(Workspace& workspace, const SpooledLog& added, const Progress& progress);

} // namespace newsglass::store
