#pragma once

#include "core/store/workspace.h"

namespace newsglass::api {

/// Editorial rules, as the command line spells them.
struct RuleRequest {
    std::vector<std::string> caps; ///< Each CATEGORY=N or COLUMN:VALUE=N, as are the floors.
    std::vector<std::string> floors;
    std::optional<int> maxAge;     ///< In hours.
    std::vector<std::string> pins; ///< Each ARTICLE, for the first place, or ARTICLE=PLACE.
    std::optional<int> top;

    /// Throws UsageError for a rule that cannot be read, or that could apply to no article.
    Rules rulesIn(const Workspace& workspace) const;
};

} // namespace newsglass::api
