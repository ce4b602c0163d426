#include "core/explain/path_integral.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace newsglass {

PathIntegral integratePath(const std::function<PathPoint(double alpha)>& at) {
    constexpr int fewestSteps = 16;
    constexpr int mostSteps = 128;
    constexpr double allowedError = 0.05;
    /// The smallest change that counts. Below it, a change is float32's rounding.
    constexpr double smallestChange = 1e-5;

    const PathPoint start = at(0);
    const PathPoint end = at(1);
    std::vector<double> sums(start.slopes.size());
    std::ranges::transform(start.slopes, end.slopes, sums.begin(), [](double a, double b) { return (a + b) / 2; });

    PathIntegral integral{.effects = sums, .change = end.value - start.value, .steps = 1};
    while (integral.steps < fewestSteps || (!integral.converged && integral.steps < mostSteps)) {
        integral.steps *= 2;
        for (int step = 1; step < integral.steps; step += 2) {
            std::ranges::transform(sums, at(static_cast<double>(step) / integral.steps).slopes, sums.begin(),
                                   std::plus());
        }
        std::ranges::transform(sums, integral.effects.begin(), [&](double sum) { return sum / integral.steps; });
        const double missed = std::accumulate(integral.effects.begin(), integral.effects.end(), -integral.change);
        integral.error = std::abs(missed) / std::max(std::abs(integral.change), smallestChange);
        integral.converged = integral.error < allowedError;
    }
    return integral;
}

} // namespace newsglass
