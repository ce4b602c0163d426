#pragma once

#include "datasets/spool.h"

namespace newsglass {

/// Turns a dataset's only split into train and dev, the last 20% by time, and says so in its notes.
/// Each keeps its file order, and of impressions with equal times the later rows go to dev.
void holdOutDev(SpooledLog& log);

} // namespace newsglass
