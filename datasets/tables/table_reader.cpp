#include "datasets/tables/table_reader.h"

#include "datasets/tables/plan/planner.h"
#include "datasets/tables/read/article_rows.h"
#include "datasets/tables/read/impressions.h"

#include <algorithm>

namespace newsglass::tables {
namespace {

void readArticles(std::span<const Layout> tables, LogDraft& draft) {
    ArticleRows articles(draft);
    for (const Layout& table : tables) {
        for (const SourceFile& file : table.holdsArticles() ? std::span(table.files) : std::span<const SourceFile>()) {
            const auto rows = table.open(file, draft.options, draft.progress);
            articles.read(*rows, table.columns, table.isLog());
            draft.ledger.enter(file.name, table.use).rows = rows->rows();
        }
    }
    articles.sortById();
    articles.settleHtml();
    std::move(articles).finish();
    if (const auto first = std::ranges::find(tables, FileUse::Articles, &Layout::use);
        first != tables.end() && draft.articles.all().empty()) {
        throw Error(first->path() + " holds no articles.");
    }
}

} // namespace

void read(LogDraft& draft, PlanDepth depth) {
    const std::vector<Layout> tables = planTables(draft);
    if (depth == PlanDepth::FirstRows) {
        return;
    }
    readArticles(tables, draft);
    if (std::ranges::any_of(tables, &Layout::isLog)) {
        EventRows events(tables, draft);
        makeImpressions(events, draft);
    }
}

} // namespace newsglass::tables
