#pragma once

#include "datasets/article_table.h"
#include "datasets/line_reader.h"

namespace newsglass::mind {

/// Adds the rows of a news.tsv to `articles`, and what a user should know about them to `notes`.
void readNews(LineReader& lines, ArticleTable& articles, std::vector<std::string>& notes);

} // namespace newsglass::mind
