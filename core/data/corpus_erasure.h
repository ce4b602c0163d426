#pragma once

#include "core/store/workspace.h"

namespace newsglass {

/// Takes a reader out of the click counts that runs keep of their training articles, with the articles that only they
/// brought in. Otherwise the difference from a later run's counts would be that reader's reading list.
///
/// Call it within the erasure's transaction, while their impressions are still there.
void eraseFromCorpora(const Workspace& workspace, const std::string& reader);

} // namespace newsglass
