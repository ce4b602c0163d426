#pragma once

#include "datasets/log_draft.h"
#include "datasets/tables/plan/label_words.h"
#include "datasets/tables/plan/layout.h"
#include "datasets/tables/read/event_row.h"

namespace newsglass::tables {

/// The log's columns that have no role, such as the device. Those that describe an impression are kept, to slice by;
/// those that could identify a reader are not, unless the options ask for them.
class OtherColumns {
public:
    OtherColumns(std::span<const Layout> tables, const LogOptions& options);

    /// Appends the present row's values.
    void read(std::size_t table, const Table& rows, std::vector<OtherValue>& values);
    /// Orders two rows' values by their text.
    bool less(std::span<const OtherValue> one, std::span<const OtherValue> other) const;

    /// The values of an impression with these rows. Give it one reader's impressions after another's.
    std::vector<OtherValue> valuesOf(std::span<const EventRow* const> rows, std::int64_t reader);

    /// A column of flags or of words for events that differs among one reader's rows; empty if there is none.
    std::string likelyLabel() const;

    /// Decides which columns are kept, and says so in the draft's dataset, plan and recipe.
    void settle(LogDraft& draft);
    /// The texts of these values, in the order of the dataset's extra columns.
    std::vector<std::string> textsOf(std::span<const OtherValue> values) const;

private:
    struct Value {
        std::string text;
        LabelWord word = LabelWord::Unknown;
        std::int64_t readers = 0;
        std::int64_t lastReader = -1;
    };
    struct Column {
        std::string name;
        bool asked = false;
        ColumnFate fate = ColumnFate::Kept; ///< As far as is known.
        std::unordered_map<std::string, std::uint32_t> codes;
        std::vector<Value> values;
        std::int64_t repeats = 0;     ///< Values after an impression's first.
        std::int64_t differences = 0; ///< Repeats that differ from the impression's first value.
        std::int64_t lastClicker = -1;
        std::int64_t lastNonClicker = -1;
        bool mixedForAReader = false;
        std::size_t place = 0; ///< The column's place among those that are kept.

        void add(const Cell& cell, std::uint32_t own, std::vector<OtherValue>& row);
        ColumnFate finalFate() const;
    };

    std::vector<Column> m_columns;
    /// For each table, its columns' places there and here.
    std::vector<std::vector<std::pair<int, std::uint32_t>>> m_sources;
    std::size_t m_kept = 0;
};

/// Whether a column's name suggests that it could identify a person.
bool hasIdentifyingName(const std::string& name);
/// Whether a text is an e-mail address or an IP address.
bool isAddress(std::string_view text);

} // namespace newsglass::tables
