#include "datasets/tables/article_rows.h"

#include "datasets/joined.h"
#include "datasets/plain_text.h"
#include "datasets/tables/columns.h"
#include "datasets/tables/time_column.h"

#include <algorithm>

namespace newsglass::tables {
namespace {

/// Of a list of labels, the first.
std::string labelIn(const Table& table, int column) {
    const Cell cell = table.cell(column);
    return table.idIn(cell.items ? (cell.items->empty() ? "" : cell.items->front()) : cell.text);
}

Article articleIn(const Table& table, const Columns& columns) {
    const Cell body = table.cell(columns[ColumnRole::Body]);
    Article article{.id = table.id(columns[ColumnRole::Id]),
                    .category = labelIn(table, columns[ColumnRole::Category]),
                    .subcategory = labelIn(table, columns[ColumnRole::Subcategory]),
                    .title = table.cell(columns[ColumnRole::Title]).text,
                    .abstract = table.cell(columns[ColumnRole::Abstract]).text,
                    .body = body.items ? joined(*body.items, " ") : body.text,
                    .entities = table.cell(columns[ColumnRole::Entities]).list(";|,"),
                    .url = table.cell(columns[ColumnRole::Url]).text};
    if (article.id.empty()) {
        table.fail("the article's id is empty");
    }
    keepDistinct(article.entities);
    // A headline or a label is shown on one line.
    for (std::string* line : {&article.title, &article.category, &article.subcategory}) {
        std::ranges::replace_if(*line, [](char c) { return c == '\n' || c == '\r' || c == '\t'; }, ' ');
    }
    return article;
}

} // namespace

void readArticles(Table& table, LogDraft& draft) {
    const Columns columns(table.columns(), draft.options.columns);
    TimeColumn times(draft.options, "; to do without that column, add --map published=");
    std::vector<std::pair<std::string, Stamp>> published;
    Conflicts conflicts;
    bool any = false;
    while (table.next()) {
        Article article = articleIn(table, columns);
        const bool repeated = draft.articles.find(article.id) != nullptr && columns.lacksForLog().empty();
        if (const std::string time = table.cell(columns[ColumnRole::Published]).text; !time.empty() && !repeated) {
            published.emplace_back(article.id, times.read(time, table));
        }
        conflicts.add(draft.articles, std::move(article));
        any = true;
    }
    if (!any) {
        throw Error(table.file().string() + " holds no articles.");
    }
    for (const auto& [id, stamp] : published) {
        draft.articles.add({.id = id, .published = times.resolve(stamp)});
    }
    conflicts.report(table.file(), draft.dataset.notes);
}

} // namespace newsglass::tables
