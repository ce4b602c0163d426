#pragma once

#include "core/values/run.h"
#include "core/values/stored_impression.h"

namespace newsglass {

/// A search for impressions. Every condition that is set must hold.
struct ImpressionSearch {
    /// The text to find: a reader's or impression's id, a date's start ("2019-11-14"), or part of a candidate's title.
    std::string text;
    std::optional<RunId> wrongUnder;  ///< This run did not put a clicked candidate in its top three.
    std::vector<RunId> disagreeUnder; ///< No two of these runs put the same candidate first.
    bool coldReader = false;          ///< The history is empty.
    bool coldArticle = false;         ///< A clicked candidate has no click in the training data.
    bool hasBody = false;             ///< A candidate has body text.
    int limit = 200;
};

struct ImpressionHit {
    ImpressionKey key = 0;
    std::string split;
    std::string id;
    std::string reader;
    Time time;
    std::string zone; ///< The dataset's time zone.
    int clicks = 0;   ///< The length of the history.
    int candidates = 0;
    std::string headline; ///< The headline of the candidate that matched the text, else a clicked one, else any.
};

} // namespace newsglass
