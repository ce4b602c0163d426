#pragma once

#include "datasets/log_draft.h"
#include "datasets/tables/columns.h"
#include "datasets/tables/time_column.h"

#include <deque>

namespace newsglass::tables {

/// The rows of one impression, or else of one reader at one moment.
struct Moment {
    struct Row {
        std::string article;
        Stamp stamp;
        Time time;
        std::optional<bool> clicked; ///< None where the row does not say.
        std::int32_t position = 0;   ///< Or -1.
    };

    Impression impression; ///< Without its candidates, and without an id where the rows give none.
    std::string split;
    bool givesHistory = false;
    std::vector<Row> rows;
};

/// Gathers the rows of a log's tables into moments, in the order of their first rows.
class EventRows {
public:
    explicit EventRows(LogDraft& draft) : m_draft(draft), m_times(draft.options) {}

    /// `split` is for rows that name none. With `holdsArticles`, the articles' own columns are not kept as extra ones.
    void read(Table& table, const std::string& split, bool holdsArticles);
    /// Settles the times and the extra columns.
    std::deque<Moment> finish() &&;

private:
    /// A column that no role uses.
    struct Extra {
        std::string name;
        std::int64_t repeats = 0;     ///< Values after a moment's first, ...
        std::int64_t differences = 0; ///< ... and those of them that differ from it.

        /// So that it cannot slice impressions. A stray value does not count.
        bool varies() const { return differences > std::max<std::int64_t>(1, repeats / 100); }
    };

    Stamp stampIn(const Table& table, const Columns& columns);
    Moment& momentOf(const Table& table, const Columns& columns, const std::string& split, const Stamp& stamp);
    void keepExtra(Moment& moment, std::size_t extra, std::string value);

    LogDraft& m_draft;
    TimeColumn m_times;
    std::deque<Moment> m_moments;
    std::unordered_map<std::string, std::size_t> m_places;
    std::vector<Extra> m_extras;
    std::int64_t m_rows = 0;
};

} // namespace newsglass::tables
