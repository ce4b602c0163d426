#pragma once

#include "datasets/tables/read/event_row.h"
#include "datasets/tables/read/labels.h"

/// Groups one reader's rows into what they were shown, and joins their clicks to that.
namespace newsglass::tables {

/// The rows of one impression.
struct Slate {
    struct Candidate {
        ArticleCode article = 0;
        std::int32_t position = -1;
        std::optional<Time> clicked;
    };

    std::vector<const EventRow*> rows; ///< The first gives the impression its id, time and split.
    Time last;                         ///< The time of its last showing.
    std::vector<Candidate> candidates;
    RowCounts counts;

    Candidate* find(ArticleCode article);
    /// Adds a candidate; an article that the slate already has stays one. Throws Error past the limit.
    void take(const Mention& mention, Time time);
    void take(const EventRow& row);
};

/// A click that may yet belong to a slate.
struct LooseClick {
    const EventRow* row = nullptr;
    Mention mention;
    bool countsRow = true; ///< The click is the first of its row.
};

struct ReaderSlates {
    std::vector<Slate> slates; ///< Sorted by time.
    std::vector<LooseClick> loose;
    std::int64_t unplacedPositions = 0;
    std::int64_t repeatedClicks = 0; ///< Rows that click a candidate again.
};

/// How the rows of one label take part.
struct RowKind {
    enum class Source {
        OwnColumn, ///< Its table marks clicks among other rows.
        ClickTable,
        PageViews, ///< They count as clicks on a slate only in a log that has no others.
    };

    bool positionsOnly = false;
    bool inSlate = false;          ///< A click stands in place of its showing, as a flag does, instead of following it.
    bool tableMarksClicks = false; ///< Its table marks clicks, so another table cannot add any to its slates.
    Source source = Source::OwnColumn;
    bool secondary = false; ///< The rows are page views, and the log has other clicks.
    bool early = false;     ///< Its clock runs a moment behind that of the showings.
};

/// The kind of each label's rows, by the label's code.
std::vector<RowKind> kindsOf(const Labels& labels);

/// Groups a reader's rows, which are in order of time, into slates.
ReaderSlates findSlates(std::span<const EventRow> rows, std::span<const RowKind> kinds);
/// Groups the clicks of each moment, for a log without showings. Those on unknown articles are loose.
ReaderSlates groupClicks(std::span<const EventRow> rows);

/// Evidence that clicks replace their showings, for a table with event words but no impression ids. Positive if more of
/// its click rows stand among the showings of a moment, in place of one, than follow a showing of their own article.
std::int64_t evidenceOfClicksInSlates(std::span<const EventRow> rows,
                                      const std::function<bool(const EventRow&)>& isOfTable);
/// Evidence that clicks without impression ids are logged early. Positive if more of them can only belong to a showing
/// just after them than only to one before them.
std::int64_t evidenceOfEarlyClicks(std::span<const EventRow> rows,
                                   const std::function<bool(const EventRow&)>& isOfTable);

} // namespace newsglass::tables
