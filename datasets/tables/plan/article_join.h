#pragma once

#include "datasets/log_draft.h"
#include "datasets/tables/plan/layout.h"

#include <unordered_map>
#include <unordered_set>

namespace newsglass::tables {

/// The ids and pages of articles, for seeing which of a log's columns name them.
struct KnownArticles {
    std::unordered_map<std::string, std::size_t> ids; ///< Each id, with a hash of its headline.
    std::unordered_set<std::string> pages;

    bool has(std::string_view value) const;
    void add(const KnownArticles& other);
};

/// The columns of a log whose names say that they hold articles, the likeliest first.
std::vector<int> namedArticleColumns(const Layout& log);

/// Marks which of the possible tables hold the articles. Each one's id is the column that the logs' ids match best.
/// Returns their articles, with the workspace's.
KnownArticles chooseArticleTables(std::span<Layout* const> tables, std::span<Layout* const> logs,
                                  const LogDraft& draft);

} // namespace newsglass::tables
