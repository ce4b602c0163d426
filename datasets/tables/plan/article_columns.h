#pragma once

#include "datasets/tables/plan/article_join.h"

namespace newsglass::tables {

/// Gives the headline, the body and the other fields of an article their columns, all but the id.
void chooseArticleFields(Layout& layout);

/// Chooses the log's columns that name articles: one for each row, a list of those shown, or the clicked ones.
/// They are those whose values are among `known`.
void chooseArticleColumns(Layout& log, const KnownArticles& known);

/// Chooses the id column of a log that gives its articles' text itself, where nothing else can vouch for an id.
void chooseOwnId(Layout& log);

} // namespace newsglass::tables
