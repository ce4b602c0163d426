#pragma once

#include "datasets/log_plan.h"
#include "datasets/tables/column_names.h"

#include <bitset>

namespace newsglass::tables {

/// The files of one table, which have one name and the same columns, and the plan for them.
struct Layout {
    std::string name;
    std::vector<SourceFile> files;
    std::vector<std::string> names;        ///< The columns' names.
    bool sparse = false;                   ///< Each file has only some of the columns.
    std::vector<std::vector<Cell>> sample; ///< For each column, the first rows of a few files.
    bool givenAsArticles = false;

    Columns columns;
    FileUse use = FileUse::Unused;
    std::string reason;                ///< Why it is unused.
    std::optional<OpenQuestion> doubt; ///< A doubt that stops the import if the table is used.
    bool daysOnly = false;             ///< The plan found only dates for its times.
    bool listsLabels = false;          ///< The label column has a flag for each article of the shown list.
    /// Columns that are full of articles' ids, but that the plan cannot vouch for.
    std::vector<int> spareIds;

    std::optional<FileUse> statedUse;
    std::bitset<roleCount> stated; ///< The roles that are not the plan's to choose.
    /// The roles that, by a recipe, none of `seenBefore` gives. A new column still may.
    std::bitset<roleCount> lacked;
    std::vector<std::string> seenBefore;

    /// Takes what `options` say of this table.
    void follow(const LogOptions& options);

    bool has(ColumnRole role) const { return columns.has(role); }
    bool isStated(ColumnRole role) const { return stated[static_cast<std::size_t>(role)]; }
    bool isLog() const { return use == FileUse::Log || use == FileUse::ArticlesAndLog || use == FileUse::Positions; }
    bool holdsArticles() const { return use == FileUse::Articles || use == FileUse::ArticlesAndLog; }
    bool namesArticles() const { return has(ColumnRole::Article) || has(ColumnRole::Shown); }
    /// Whether the table's rows get their reader or their time from another table, by the impression's id.
    bool needsJoin() const { return !has(ColumnRole::Reader) || !has(ColumnRole::Time); }

    /// Whether the plan may still give the role to the column.
    bool mayGive(ColumnRole role, int column) const;
    /// The columns that the plan may give the role to: those of a usual name, likeliest first, or all.
    std::vector<int> namedFor(ColumnRole role) const;
    std::vector<int> freeFor(ColumnRole role) const;
    /// Gives the role to the first of `candidates`, if any.
    void give(ColumnRole role, std::span<const int> candidates);

    std::size_t rows() const { return sample.empty() ? 0 : sample[0].size(); }
    /// How many of the sample's non-empty values in a column pass the test.
    std::size_t count(int column, const std::function<bool(const Cell&)>& holds = {}) const;
    std::size_t distinct(int column) const;
    /// Whether several rows of the sample share a reader and a time, or an impression, more often than not.
    bool hasSlates() const;

    std::string path() const { return files.front().path; }
    std::unique_ptr<Table> open(const SourceFile& file, const LogOptions& options, const Progress& progress) const;
};

/// Whether a column's values are lists, real or written as text, and some have several items.
bool holdsLists(const Layout& layout, int column);

} // namespace newsglass::tables
