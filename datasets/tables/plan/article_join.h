#pragma once

#include "datasets/log_draft.h"
#include "datasets/tables/plan/layout.h"

#include <unordered_map>
#include <unordered_set>

namespace newsglass::tables {

/// The ids and pages of articles, for seeing which of a log's columns name them.
struct KnownArticles {
    std::unordered_map<std::string, std::size_t> ids; ///< With a hash of the headline.
    std::unordered_set<std::string> pages;

    bool has(std::string_view value) const;
    void add(const KnownArticles& other);
};

/// The columns of a log whose names say that they hold articles, the likeliest first.
std::vector<int> namedArticleColumns(const Layout& log);

/// Of the tables that could hold the articles, marks those that do. Each one's id is the column that the logs' ids
/// match best. Returns their articles, with the workspace's.
KnownArticles chooseArticleTables(std::span<Layout* const> tables, std::span<Layout* const> logs,
                                  const LogDraft& draft);

} // namespace newsglass::tables
