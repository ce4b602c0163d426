#pragma once

#include "core/api/report.h"

namespace newsglass::api {

/// Tries each GPU, and says which device is taken and what stands in the way of the others. It needs no workspace.
Report doctor();

/// Why the automatic choice is the CPU though there is a GPU, with the remedy; otherwise empty.
std::string unusedGpuNote(const Client& client);

} // namespace newsglass::api
