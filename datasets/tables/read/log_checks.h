#pragma once

#include "datasets/tables/read/event_rows.h"

/// Checks the plan against every row of the log. Each function throws OpenQuestion where the two do not fit.
namespace newsglass::tables {

/// Counts of what the log's rows gave, before a workspace's own were set aside.
struct Findings {
    std::int64_t impressions = 0;
    std::int64_t single = 0;        ///< Impressions with one candidate.
    std::int64_t mixed = 0;         ///< Impressions with a clicked and an unclicked candidate.
    std::int64_t severalClicks = 0; ///< Impressions with more than one click.
    std::int64_t clicks = 0;        ///< Rows that are clicks.
    std::int64_t stray = 0;         ///< Clicks, other than page views, that belong to no showing.
    std::int64_t joined = 0;        ///< Clicks that belong to a showing.
    // Of the stray ones, those whose reader was shown nothing, or was shown that article at another time or under
    // another id.
    std::int64_t strayReaders = 0;
    std::int64_t strayTimes = 0;
    std::int64_t strayIds = 0;
    /// For each label, its clicks that belong to no showing and share their moment with another, as a slate's rows do.
    std::vector<std::int64_t> crowded;
    bool anySetAside = false;
};

/// Checks that the log's ids are those of the articles.
void checkIds(const EventRows& events, const LogDraft& draft);
/// Checks that showings are told apart by more than their day, and that no candidates are sampled while columns may
/// hold the real ones.
void checkShowings(const Findings& findings, const EventRows& events, const LogDraft& draft);
/// Checks that clicks fall among showings, and that a log taken to have no showings does not look as if it had.
void checkLabels(const Findings& findings, const EventRows& events, const LogDraft& draft);
/// Checks that not much is left out.
void checkLosses(const EventRows& events, const LogDraft& draft);

} // namespace newsglass::tables
