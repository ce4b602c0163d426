#pragma once

#include "core/store/workspace.h"

/// How the runs do across a whole split. All results are plain values.
namespace newsglass::overview {

inline constexpr ArticleIndex noArticle = -1;

/// Places in a LogTable, ascending.
using Rows = std::vector<std::int32_t>;

/// One way to divide a split: every impression has one of its values.
struct Facet {
    std::string key;   ///< "history", or the name of one of the log's other columns.
    std::string title; ///< "History length"
    std::vector<std::string> values;
    std::vector<std::int32_t> valueOf; ///< For each row.
    bool ofCategories = false;

    /// The rows of each value.
    std::vector<Rows> divide(const Rows& rows) const;
};

struct Condition {
    std::string facet; ///< Facet::key
    std::string value;

    bool operator==(const Condition&) const = default;
};

/// Conditions on different facets must all hold; of those on one facet, any.
using Slice = std::vector<Condition>;

struct SavedFilter {
    std::string name;
    Slice slice;

    bool operator==(const SavedFilter&) const = default;
};

/// A split in columns, with a row for each impression in file order. It has no text of articles and no histories.
struct LogTable {
    std::string split;
    bool labelled = true;
    bool sampled = false; ///< Some of its candidates were sampled, and never shown.
    std::string zone;     ///< The dataset's.
    std::string stamp;    ///< Of the data that it was read from.

    std::vector<ImpressionKey> keys;
    std::vector<std::int32_t> readerOf; ///< A number below `readers`.
    std::int32_t readers = 0;
    std::vector<std::size_t> offsets{0}; ///< Where each row starts in the next two.
    std::vector<ArticleIndex> candidates;
    std::vector<std::uint8_t> clicked; ///< Zeros in an unlabelled split.
    std::vector<Facet> facets;

    ValueNames names; ///< Facets and categories hold codes.
    std::vector<std::string> categories;
    std::vector<std::int32_t> categoryOf; ///< For each article of the workspace.

    std::span<const ArticleIndex> candidatesOf(std::int32_t row) const {
        return std::span(candidates).subspan(offsets[row], offsets[row + 1] - offsets[row]);
    }

    /// Throws UsageError, naming the facets that there are.
    const Facet& facet(std::string_view key) const;
    /// A facet or a value that this split lacks matches nothing.
    Rows rowsOf(const Slice& slice) const;
    /// Throws UsageError for such a one, naming those that there are.
    void require(const Slice& slice) const;
    /// The condition's value as it is shown.
    std::string nameOf(const Condition& condition) const;
    /// The slice with codes in place of any names.
    Slice coded(Slice slice) const;
    /// "History length: 1-5".
    std::string describe(const Condition& condition) const;
};

LogTable readLogTable(const Workspace& workspace, std::string_view split, const Progress& progress = {});

} // namespace newsglass::overview
