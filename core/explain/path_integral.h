#pragma once

#include "core/recommend/recommender.h"

#include <functional>
#include <vector>

namespace newsglass {

struct PathIntegral {
    std::vector<double> effects;
    double change = 0; ///< f(x) − f(0), which the effects should add up to.
    double error = 0;  ///< How far the effects' sum is from `change`, as a share of it.
    int steps = 0;
    bool converged = false;
};

/// Integrated gradients from 0 to x by the trapezoid rule. The steps double, which reuses every point, until the
/// completeness error is under 5% or there are 128.
PathIntegral integratePath(const std::function<PathPoint(double alpha)>& at);

} // namespace newsglass
