#pragma once

#include <string_view>
#include <vector>

namespace newsglass {

struct Trace;

/// A measure from 0 to 1 that a model declares for the scan. High values are the bad ones.
struct Check {
    /// One of the values whose mean is the measure.
    struct Sample {
        int layer = -1;
        double value = 0;
    };

    std::string_view key;  ///< "self_loops"
    std::string_view tap;  ///< The tap that the check reads.
    std::string_view name; ///< "Self-loop mass, news graph"
    std::string_view meaning;
    double threshold = 1; ///< A mean of this or more is a finding.
    std::vector<Sample> (*sample)(const Trace&) = nullptr;
};

} // namespace newsglass
