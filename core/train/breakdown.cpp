#include "core/train/breakdown.h"

#include "datasets/error.h"

namespace newsglass {

void breakDown(const std::string& what) {
    throw Error("Training broke down: " + what +
                " is no longer a number. The epochs before this one are kept. "
                "Train again with a lower learning_rate.");
}

void requireFinite(const NamedTensors& checkpoint) {
    for (const auto& [name, tensor] : checkpoint) {
        if (tensor.numel() > 0) {
            const auto [least, most] = tensor.detach().aminmax();
            if (!std::isfinite(least.item<double>()) || !std::isfinite(most.item<double>())) {
                breakDown("a value of " + name);
            }
        }
    }
}

void LossTally::add(const Losses& losses) {
    values_[lossSeries].push_back(losses.ranking);
    for (const auto& [series, value] : losses.others) {
        values_[series].push_back(value);
    }
}

std::vector<CurvePoint> LossTally::take(double epoch) {
    std::vector<CurvePoint> points;
    for (const auto& [series, values] : std::exchange(values_, {})) {
        points.push_back({std::string(series), epoch, at::stack(values).mean().item<double>()});
        if (!std::isfinite(points.back().value)) {
            breakDown("the " + std::string(series));
        }
    }
    return points;
}

} // namespace newsglass
