#pragma once

#include "core/store/workspace.h"

#include <set>

namespace newsglass::overview {

/// Words such as "the", in whatever language: those that are frequent, and spread over the categories much as the
/// articles are. They would top any count of words, and say nothing of a topic.
std::set<std::string> fillerWords(const Workspace& workspace, const Progress& progress = {});

} // namespace newsglass::overview
