#pragma once

#include "datasets/tables/read/event_rows.h"

/// Checks the plan against every row of the log. Each function throws OpenQuestion where the two do not fit.
namespace newsglass::tables {

/// What the rows came to, before a workspace's own were set aside.
struct Findings {
    std::int64_t impressions = 0;
    std::int64_t single = 0;        ///< Those with one candidate.
    std::int64_t mixed = 0;         ///< Those with a clicked and an unclicked one.
    std::int64_t severalClicks = 0; ///< Those with more than one clicked.
    std::int64_t clicks = 0;        ///< Rows.
    std::int64_t stray = 0;         ///< Those of them, other than page views, that belong to no showing.
    std::int64_t joined = 0;        ///< Those that belong to one.
    // Of the stray ones, those whose reader was shown nothing, or was shown that article at another time or under
    // another id.
    std::int64_t strayReaders = 0;
    std::int64_t strayTimes = 0;
    std::int64_t strayIds = 0;
    /// For each label, its clicks that belong to no showing and share their moment with another, as a slate's rows do.
    std::vector<std::int64_t> crowded;
    bool anySetAside = false;
};

/// The log's ids must be those of the articles.
void checkIds(const EventRows& events, const LogDraft& draft);
/// Showings must be told apart by more than their day, and no candidates are sampled while columns may hold the real
/// ones.
void checkShowings(const Findings& findings, const EventRows& events, const LogDraft& draft);
/// Clicks must fall among showings, and a log that is taken to have no showings must not look as if it had.
void checkLabels(const Findings& findings, const EventRows& events, const LogDraft& draft);
/// Not much may be left out.
void checkLosses(const EventRows& events, const LogDraft& draft);

} // namespace newsglass::tables
