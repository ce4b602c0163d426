#pragma once

#include "datasets/line_reader.h"
#include "datasets/log_draft.h"

namespace newsglass::mind {

/// Adds the rows of a news.tsv to the draft's articles.
void readNews(const SourceFile& file, std::string stage, LogDraft& draft);

} // namespace newsglass::mind
