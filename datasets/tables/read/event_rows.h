#pragma once

#include "datasets/files/disk_sort.h"
#include "datasets/tables/read/labels.h"
#include "datasets/tables/read/other_columns.h"
#include "datasets/tables/time_column.h"

namespace newsglass::tables {

/// The rows of a log's tables. They lie on the disk, sorted by reader.
class EventRows {
public:
    /// Reads every table that is a log, and decides what their labels mean. The draft must have its articles.
    EventRows(std::span<const Layout> tables, LogDraft& draft);

    /// Gives each reader's rows in an order that the files' does not affect, by time first. Their times are settled,
    /// and each mention is marked as shown or clicked. The rows of other events are not among them.
    void forEachReader(const std::function<void(const std::string&, std::vector<EventRow>&)>& visit,
                       std::string_view stage);

    ArticleCodes articles;
    Labels labels;
    OtherColumns others;
    std::vector<std::string> splits;    ///< The splits' names, by `EventRow::split`.
    std::int64_t unplacedPositions = 0; ///< Rows of served positions that belong to no candidate.

private:
    void readRow(std::size_t table, const Table& rows, const std::string& fileSplit);
    bool readTime(const Layout& layout, const Table& rows);
    void readMentions(const Layout& layout, const Table& rows);
    void readList(const Layout& layout, const Table& rows);
    void readReaderFields(const Layout& layout, const Table& rows);
    std::uint8_t splitCode(const std::string& name);
    void count(const Layout& layout);

    void leaveOut(const Layout& layout, LeftOut reason);
    void store(const std::string& reader, const EventRow& row);
    void storeForJoin(const std::string& reader, bool needsJoin);
    /// Gives the rows that lack them the reader and the time of their impression.
    void joinByImpression();
    Time timeOf(const EventRow& row) const;
    bool comesBefore(const EventRow& one, const EventRow& other) const;

    std::span<const Layout> m_tables;
    LogDraft& m_draft;
    TimeColumn m_times;
    DiskSort m_byReader;
    std::optional<DiskSort> m_byImpression;
    EventRow m_row; ///< The row being read.
    std::string m_packed;
    std::string m_lastOpening;
};

} // namespace newsglass::tables
