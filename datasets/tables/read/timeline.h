#pragma once

#include "datasets/tables/read/event_rows.h"

namespace newsglass::tables {

/// Takes a log's impressions one reader after another, and puts them into the draft's splits in order of time.
class Timeline {
public:
    struct Entry {
        Impression impression; ///< Without an id if the log gives none, and without its extra values.
        std::uint8_t split = 0;
        RowCounts rows;
        std::vector<OtherValue> others;
        bool labelled = false; ///< Its rows say whether they were clicked.
    };

    Timeline(const EventRows& events, LogDraft& draft)
        : m_events(events), m_draft(draft), m_splits(events.splits.size()) {}

    /// Adds an impression. Each reader's must come in order of time.
    void add(const Entry& entry);
    /// Fills the splits, once the other columns are settled. Absent ids are numbered; a repeat gets "#2" and so on.
    void finish(bool sampled) &&;

private:
    struct SplitState {
        bool labelled = false;
        std::vector<std::uint64_t> ids;                       ///< Hashes of the ids that the log gives.
        std::unordered_map<std::uint64_t, std::int64_t> uses; ///< Uses so far of each id that the log repeats.
    };

    void makeUnique(std::string& id, SplitState& split);

    const EventRows& m_events;
    LogDraft& m_draft;
    DiskSort m_byTime;
    std::vector<SplitState> m_splits;
    std::uint64_t m_added = 0;
    std::int64_t m_numbered = 0;
    std::int64_t m_renamed = 0;
};

} // namespace newsglass::tables
