#pragma once

#include <cstddef>

namespace newsglass::pretend {

/// What a process has asked of its pretend cards.
struct Usage {
    std::size_t peakBytes = 0;
    long operators = 0;
    long hostReads = 0;
};

} // namespace newsglass::pretend

/// Gives the usage since the last call. Programs find it by its name.
extern "C" void takePretendUsage(newsglass::pretend::Usage& usage);
