#pragma once

#include "ui/state/audit_queue.h"

namespace newsglass::ui {

/// The audit's verdict on a run: the one that is kept, else that of a small audit, which is kept in turn.
QString verdictOn(const Run& run, api::Client& client, const Progress& progress);
/// From now on, keeps the verdict of each audit that the queue finishes, for reports to quote.
void keepVerdicts(OpenWorkspace& openWorkspace, AuditQueue& audits);

} // namespace newsglass::ui
