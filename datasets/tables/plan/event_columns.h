#pragma once

#include "datasets/tables/plan/layout.h"

/// Chooses the columns of a log by their names, checked against their values.
namespace newsglass::tables {

/// Whether an id names no one reader, such as "anonymous" or "(not set)", which many people share.
bool isNoReader(std::string_view id);

void chooseReaderAndTime(Layout& layout);
/// Chooses the label's column and the rest, once the columns that name articles are known.
void chooseDetails(Layout& layout);

} // namespace newsglass::tables
