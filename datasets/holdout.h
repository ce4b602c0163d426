#pragma once

#include "datasets/spool.h"

namespace newsglass {

/// The places of the `count` latest of these impressions, ascending. Equal times go by reader, and then by id.
std::vector<std::size_t> latestOf(const Spool& spool, std::span<const Spool::Entry> impressions, std::size_t count);

/// Turns a dataset's only split into train and dev, the last 20% by time, and says so in its notes.
/// Each keeps its file order.
void holdOutDev(SpooledLog& log);

} // namespace newsglass
