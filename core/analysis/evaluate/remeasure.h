#pragma once

#include "core/nn/device.h"
#include "core/store/workspace.h"

namespace newsglass {

/// Measures again the runs and the other system whose metrics a workspace of format 1 or 2 brought along, in which
/// ties went by the file's order. What is done before a stop is kept. Returns whether there was any.
bool remeasureOutdated(Workspace& workspace, const std::function<Device()>& device, const Progress& progress = {});

} // namespace newsglass
