#pragma once

#include "core/store/workspace.h"

namespace newsglass {

struct Example {
    ImpressionKey impression = 0;
    ArticleIndex candidate = 0;
};

/// A held-out click that suits a first look: a history of readable length, a candidate with text to show and, in the
/// demo, a story's follow-up. It goes by the data alone, so it is there before any run. Nothing without impressions.
std::optional<Example> tellingExample(const Workspace& workspace);

} // namespace newsglass
