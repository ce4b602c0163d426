#pragma once

#include "datasets/log_draft.h"
#include "datasets/tables/plan/label_words.h"
#include "datasets/tables/plan/layout.h"

namespace newsglass::tables {

/// A value of one table's label column, or the name of a table that has none.
struct Label {
    std::size_t table = 0;
    std::string value;
    bool isName = false;
    LabelWord word = LabelWord::Unknown;

    std::int64_t rows = 0;
    std::int64_t withArticles = 0; ///< Rows that name articles.
    std::int64_t withUnknown = 0;  ///< Rows that name only unknown articles.
    // The articles of those rows: the ones that the label speaks for, and those that a list marks as shown or clicked.
    std::int64_t unmarked = 0;
    std::int64_t markedShown = 0;
    std::int64_t markedClicked = 0;

    Meaning meaning = Meaning::Open;
    bool stated = false;   ///< The user gave the meaning.
    bool expected = false; ///< Leaving such rows out is no cause for doubt.

    /// Whether the label is needless, as its rows say what was clicked without it.
    bool isIdle() const { return isName && unmarked == 0; }
};

/// The labels of a log's tables, and what each means.
class Labels {
public:
    explicit Labels(std::span<const Layout> tables) : m_tables(tables), m_codes(tables.size()) {}

    /// The code of the present row's label. Throws Error for a column with too many values to be one.
    std::uint16_t codeOf(std::size_t table, const Table& rows);
    Label& operator[](std::size_t code) { return m_labels[code]; }
    const Label& operator[](std::size_t code) const { return m_labels[code]; }
    std::span<const Label> all() const { return m_labels; }
    const Layout& tableOf(const Label& label) const { return m_tables[label.table]; }

    /// Decides each label's meaning, and puts it in the draft's plan and recipe. Throws OpenQuestion if one stays open.
    void decide(LogDraft& draft);

    /// Whether any row shows an article that was not clicked.
    bool anyShown() const;
    /// Whether a column or a list of that table says which rows are clicks.
    bool marksClicks(std::size_t table) const;

private:
    void takeStated(const LogOptions& options);
    bool anyClick() const;
    bool hasWord(std::size_t table, LabelWord word) const;
    Meaning plainMeaning(const Label& label) const;
    Meaning meaningOfValue(const Label& label, bool shown, bool clicks) const;
    Meaning meaningOfName(const Label& label, bool shown, bool clicks) const;
    /// Whether a table without labels can hold showings. Beside tables that label their own, it has more likely lost
    /// them, unless it is a test split or a table of clicks goes with it.
    bool canBeShowings(const Label& name) const;
    /// Reopens unknown words with many rows, since each may be a second word for clicks or showings.
    void reopenFrequentWords();
    void record(LogDraft& draft) const;

    std::span<const Layout> m_tables;
    std::vector<Label> m_labels;
    std::vector<std::unordered_map<std::string, std::uint16_t>> m_codes; ///< Each table's label codes, by text.
    bool m_analytics = false; ///< The log is of a service that records every kind of event.
};

} // namespace newsglass::tables
