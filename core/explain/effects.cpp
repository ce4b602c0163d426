#include "core/explain/effects.h"

#include "datasets/error.h"

#include <algorithm>
#include <charconv>
#include <numeric>

namespace newsglass {
namespace {

constexpr std::array<std::string_view, 5> methodNames{"shapley", "leave-one-out", "integrated-gradients", "attention",
                                                      "random"};
constexpr std::array<std::string_view, 7> partNames{"title",    "abstract",    "body", "entities",
                                                    "category", "subcategory", "id"};

} // namespace

std::string_view methodName(Method method) {
    return methodNames.at(static_cast<std::size_t>(method));
}

Method parseMethod(std::string_view name) {
    if (name == "loo" || name == "ig") {
        return name == "loo" ? Method::LeaveOneOut : Method::IntegratedGradients;
    }
    const auto* found = std::ranges::find(methodNames, name);
    if (found == methodNames.end()) {
        throw UsageError("Unknown method \"" + std::string(name) +
                         "\"; use shapley, leave-one-out, integrated-gradients, attention or random.");
    }
    return static_cast<Method>(found - methodNames.begin());
}

std::string_view partName(Part part) {
    return partNames.at(static_cast<std::size_t>(part));
}

Target parseTarget(std::string_view text) {
    if (text == "rank" || text == "rival") {
        return {text == "rank" ? Target::Kind::Rank : Target::Kind::Rival};
    }
    Target target{Target::Kind::Top};
    const char* end = text.data() + text.size();
    if (!text.starts_with("top:") || std::from_chars(text.data() + 4, end, target.top).ptr != end || target.top < 1) {
        throw UsageError("Unknown target \"" + std::string(text) + "\"; use rank, top:K or rival.");
    }
    return target;
}

double ClickEffects::contentBaseline() const {
    return std::accumulate(signalEffects.begin(), signalEffects.end(), baseline,
                           [](double rest, const SignalEffect& signal) { return rest - signal.effect; });
}

std::vector<double> ClickEffects::values() const {
    std::vector<double> effects(clicks.size());
    std::ranges::transform(clicks, effects.begin(), &ClickEffect::effect);
    return effects;
}

std::vector<std::size_t> ClickEffects::ranked() const {
    std::vector<std::size_t> order(clicks.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t click) { return clicks[click].effect; });
    return order;
}

} // namespace newsglass
