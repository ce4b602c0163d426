#pragma once

#include "datasets/log_draft.h"
#include "datasets/tables/column_names.h"
#include "datasets/tables/time_column.h"

#include <set>

namespace newsglass::tables {

/// Gathers articles from tables. Where rows repeat an id, each field gets the longest of their texts, so that the
/// order of the rows does not matter.
class ArticleRows {
public:
    explicit ArticleRows(LogDraft& draft);

    /// Reads a table. With `isLog`, rows repeat their articles, and those without an id or a headline are skipped.
    void read(Table& table, const Columns& columns, bool isLog = false);
    void sortById();
    /// Strips or keeps markup as the options say. Throws OpenQuestion if much has some and they do not say.
    void settleHtml();
    /// The other columns that are kept, which the plan is told.
    std::set<std::string> settleOtherColumns();
    /// Hands the articles to the draft.
    void finish() &&;

private:
    struct Gathered {
        Article article;
        std::vector<Stamp> published;
        bool disputed = false;
    };

    Gathered& merge(Article article);
    /// Gives the article the row's values of those columns without a role that have had few different ones so far.
    void addOtherColumns(Article& article, const Table& table, const Columns& columns);

    LogDraft& m_draft;
    TimeColumn m_times;
    std::vector<Gathered> m_articles;
    std::unordered_map<std::string, std::size_t> m_places;
    std::map<std::string, std::set<std::string>> m_otherValues; ///< By column, up to one more than a kept one has.
};

} // namespace newsglass::tables
