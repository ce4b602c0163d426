#pragma once

#include "core/explain/audit.h"
#include "ui/screens/story/brief.h"
#include "ui/state/bookmark.h"
#include "ui/state/open_workspace.h"
#include "ui/views/why/why_request.h"

namespace newsglass::ui {

// The makers of each kind of Brief. Those that take a job run on a worker.

// answer_brief.cpp
/// Why one article has its rank for one reader.
Brief answerBrief(const WhyRequest& asked, const Scene& scene, JobContext& job);

// overview_brief.cpp
/// The question that a page of Overview answers.
QString questionOf(const OverviewChoice& choice);
/// The work of making a bookmarked page of Overview. If its run has gone, its model's active one stands in.
std::function<Brief(JobContext&)> overviewBriefWork(const Session& view, const OpenWorkspace& openWorkspace);

// audit_brief.cpp
Bookmark auditBookmark(const Audit& audit, const Run& run);
Brief auditBrief(const Bookmark& bookmark);

} // namespace newsglass::ui
