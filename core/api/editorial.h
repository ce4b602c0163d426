#pragma once

#include "core/api/overview.h"

namespace newsglass::api {

/// An editor's question about one recommender's lists.
struct EditorialRequest : SurveyRequest, RunChoice {
    RuleRequest rules; ///< Its `top` is the length of a list in every question.
};

struct ReachRequest : EditorialRequest {
    std::string article;
    std::string headline; ///< Another to try, as is the category.
    std::string category;
};
Verb<ReachRequest> reach;

struct BubbleRequest : EditorialRequest {
    int list = 0; ///< How many of the narrowest lists to give.
};
Verb<BubbleRequest> bubble;

Verb<EditorialRequest> rules;

struct ChangesRequest : EditorialRequest {
    std::string from; ///< DAY, DAY..DAY, a recommender's name, or NAME@DAY; as is `to`.
    std::string to;
    std::optional<std::string> category; ///< Whose exposure to split; by default the one that moved most.
};
Verb<ChangesRequest> changes;

Verb<EditorialRequest> parameters;

} // namespace newsglass::api
