#include "core/values/run.h"

#include "core/values/statistics.h"

namespace newsglass {

void Agreement::add(std::span<const float> one, std::span<const float> other) {
    if (const auto own =
            kendallTau(std::vector<double>(one.begin(), one.end()), std::vector<double>(other.begin(), other.end()))) {
        tau = tau.value_or(0) + (*own - tau.value_or(0)) / static_cast<double>(++impressions);
    }
}

} // namespace newsglass
