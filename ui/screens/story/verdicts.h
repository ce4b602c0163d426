#pragma once

#include "ui/state/audit_queue.h"

namespace newsglass::ui {

/// The audit's verdict on a run: the one that is kept, else that of a small audit, which is kept in turn.
QString verdictOn(const Run& run, Bench& bench, const Progress& progress);
/// From now on, keeps the verdict of each audit that the queue finishes, for reports to quote.
void keepVerdicts(Workbench& workbench, AuditQueue& audits);

} // namespace newsglass::ui
