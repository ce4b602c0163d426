#pragma once

#include "core/store/workspace.h"
#include "ui/export/csv_writer.h"
#include "ui/state/session.h"

namespace newsglass::ui {

// What a page says of what it rests on.

Remark dataFact(const DatasetSummary& dataset);
/// Whose model a page describes, for an editor.
Remark modelFact(const Run& run);
/// The same for a technical page, with the run's seed and accuracy.
Remark runFact(const Run& run);
Remark methodFact(ExploreTab tab);
/// The verdict that is kept for a run, or else that it has not been audited.
QString auditText(const Workspace& workspace, const Run& run);

} // namespace newsglass::ui
