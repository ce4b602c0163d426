#include "core/explain/effects.h"

#include "datasets/error.h"

#include <algorithm>
#include <charconv>
#include <numeric>

namespace newsglass {
namespace {

constexpr std::array<std::string_view, 6> methodNames{"shapley",      "leave-one-out", "integrated-gradients",
                                                      "contribution", "attention",     "random"};
constexpr std::array<std::string_view, 5> targetNames{"rank", "top", "rival", "into", "above-rival"};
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
                         "\"; use shapley, leave-one-out, integrated-gradients, contribution, attention or random.");
    }
    return static_cast<Method>(found - methodNames.begin());
}

std::string_view partName(Part part) {
    return partNames.at(static_cast<std::size_t>(part));
}

std::string Target::text() const {
    return std::string(targetNames.at(static_cast<std::size_t>(kind))) + (top > 0 ? ":" + std::to_string(top) : "");
}

Target usualTarget(int rank, std::optional<int> rivalRank, int candidates) {
    constexpr int top = 3;
    if (rivalRank) {
        return {rank < *rivalRank ? Target::Kind::Rival : Target::Kind::AboveRival};
    }
    return candidates <= top ? Target() : Target{rank <= top ? Target::Kind::Top : Target::Kind::Into, top};
}

Target parseTarget(std::string_view text) {
    const std::size_t colon = std::min(text.find(':'), text.size());
    const auto* name = std::ranges::find(targetNames, text.substr(0, colon));
    Target target{static_cast<Target::Kind>(name == targetNames.end() ? 0 : name - targetNames.begin())};
    const bool counts = target.kind == Target::Kind::Top || target.kind == Target::Kind::Into;
    if (counts && colon < text.size()) {
        std::from_chars(text.data() + colon + 1, text.data() + text.size(), target.top);
    }
    if (target.text() != text || (counts && target.top < 1)) {
        throw UsageError("Unknown target \"" + std::string(text) +
                         "\"; use rank, top:K, into:K, rival or above-rival.");
    }
    return target;
}

std::vector<double> ClickEffects::values() const {
    std::vector<double> effects(clicks.size());
    std::ranges::transform(clicks, effects.begin(), &ClickEffect::effect);
    return effects;
}

double ClickEffects::remainder() const {
    const std::vector<double> effects = values();
    return advantage - std::accumulate(effects.begin(), effects.end(), baseline);
}

std::vector<std::size_t> ClickEffects::ranked() const {
    std::vector<std::size_t> order(clicks.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t click) { return clicks[click].effect; });
    return order;
}

} // namespace newsglass
