#pragma once

#include "ui/jobs/worker.h"

class QLabel;

namespace newsglass::ui {

/// Looks up how `run` agrees with the workspace's other system, and shows `label` with a warning if that is low.
Job otherWarningJob(QLabel& label, const Run& run);

} // namespace newsglass::ui
