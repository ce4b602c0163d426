#pragma once

#include "datasets/log_draft.h"

namespace newsglass::mind {

/// Gives the draft's articles their bodies from the JSON that MIND's crawler writes: a list of objects, each with a
/// `nid`, which is the file stem of an article's URL, and a `body` in pieces.
void readBodies(const SourceFile& file, LogDraft& draft);

} // namespace newsglass::mind
