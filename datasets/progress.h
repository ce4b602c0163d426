#pragma once

#include "datasets/error.h"

#include <functional>
#include <stop_token>
#include <string_view>

namespace newsglass {

/// The progress reports of long work, and the request to stop it. The default does neither.
struct Progress {
    std::function<void(std::string_view stage, double fraction)> listener;
    std::stop_token stop;

    /// Throws Cancelled once a stop has been requested.
    void check() const {
        if (stop.stop_requested()) {
            throw Cancelled();
        }
    }

    /// Checks for a stop, then reports that `fraction` (0 to 1) of `stage` is done.
    void report(std::string_view stage, double fraction) const {
        check();
        if (listener) {
            listener(stage, fraction);
        }
    }
};

} // namespace newsglass
