#pragma once

#include "datasets/line_reader.h"
#include "datasets/log_draft.h"
#include "datasets/time_reader.h"

namespace newsglass::mind {

/// The impressions of a behaviors.tsv, as a split with no name yet.
SpooledSplit readBehaviors(LineReader& lines, LogDraft& draft, const Zone& zone);

} // namespace newsglass::mind
