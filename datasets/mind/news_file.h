#pragma once

#include "datasets/line_reader.h"
#include "datasets/log_draft.h"

namespace newsglass::mind {

/// Adds the rows of a news.tsv to the draft's articles.
void readNews(LineReader& lines, LogDraft& draft);

} // namespace newsglass::mind
