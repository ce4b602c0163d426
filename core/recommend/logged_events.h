#pragma once

#include "core/recommend/timelines.h"
#include "core/store/workspace.h"

namespace newsglass {

/// One impression of a reader's, with articles as the numbers of their timelines.
struct Visit {
    std::int64_t microsecond = 0;
    std::vector<std::int32_t> passed;
    std::vector<std::int32_t> read;
};

/// A reader's visits before a moment, oldest first. Any thread may call it.
using VisitSource = std::function<std::vector<Visit>(const std::string& reader, Time before)>;

std::int64_t minuteOf(Time time);

/// A timeline for each of the workspace's articles, by key, and last one for all of them. They are stored once counted.
Timelines loggedTimelines(const Workspace& workspace, const Progress& progress);
/// Reads visits when they are asked for, through a connection of its own. It sees no log that is added later.
VisitSource loggedVisits(const Workspace& workspace);

} // namespace newsglass
