#pragma once

#include <cstddef>
#include <dlfcn.h>
#include <stdexcept>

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

namespace newsglass::pretend {

/// Calls that, once a pretend card has been chosen.
inline Usage takeUsage() {
    const auto take = reinterpret_cast<decltype(&takePretendUsage)>(dlsym(RTLD_DEFAULT, "takePretendUsage"));
    if (take == nullptr) {
        throw std::runtime_error("Start this program through on_pretend_gpu.");
    }
    Usage usage;
    take(usage);
    return usage;
}

} // namespace newsglass::pretend
