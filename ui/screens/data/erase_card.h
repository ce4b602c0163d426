#pragma once

#include "ui/state/file_jobs.h"

namespace newsglass::ui {

/// A card that takes a reader's id and, once that is confirmed, erases them from the open workspace.
QWidget* makeEraseCard(FileJobs& files);

} // namespace newsglass::ui
