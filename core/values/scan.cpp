#include "core/values/scan.h"

#include <algorithm>
#include <charconv>

namespace newsglass {
namespace {

std::string decimal(double value) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), value, std::chars_format::fixed, 3).ptr};
}

std::string inLayer(int layer) {
    return layer < 0 ? "" : " in layer " + std::to_string(layer);
}

bool isUniform(const HeadHealth& head) {
    return head.rows > 0 && head.entropy >= threshold::uniform;
}

std::optional<Finding> findingOf(const Scan& scan, const HeadHealth& head) {
    const std::string subject = (head.heads > 1 ? "Head " + std::to_string(head.head + 1) + " of " : "The tap ") +
                                head.tap + inLayer(head.layer);
    const auto found = [&](Flaw flaw, std::string key, double value, double limit, const std::string& says) {
        return Finding{flaw, std::move(key), head.tap, head.layer, head.head, value, limit, subject + says};
    };
    if (!head.finite) {
        return found(Flaw::NonFinite, "non_finite", 0, 0, " has weights that are not numbers.");
    }
    if (isUniform(head)) {
        return found(Flaw::Uniform, "uniform", head.entropy, threshold::uniform,
                     " looks evenly at everything (entropy " + decimal(head.entropy) + ").");
    }
    if (head.rows > 0 && head.entropy <= threshold::collapsed) {
        return found(Flaw::Collapsed, "collapsed", head.entropy, threshold::collapsed,
                     " looks at a single item in each row (entropy " + decimal(head.entropy) + ").");
    }
    const HeadHealth* twin = scan.find(head.tap, head.layer, head.twin);
    // When three are alike, the nearest of a head may be a later one that is nearer still to a third.
    if (twin != nullptr && head.twinDistance <= threshold::duplicate && !isUniform(*twin) &&
        (head.twin < head.head || twin->twin != head.head)) {
        return found(Flaw::Duplicate, "duplicate", head.twinDistance, threshold::duplicate,
                     " repeats head " + std::to_string(head.twin + 1) + " (distance " + decimal(head.twinDistance) +
                         ").");
    }
    return std::nullopt;
}

} // namespace

const HeadHealth* Scan::find(std::string_view tap, int layer, int head) const {
    const auto found = std::ranges::find_if(heads, [&](const HeadHealth& health) {
        return health.tap == tap && health.layer == layer && health.head == head;
    });
    return found == heads.end() ? nullptr : &*found;
}

std::vector<Finding> Scan::findings() const {
    std::vector<Finding> all;
    for (const HeadHealth& head : heads) {
        if (std::optional<Finding> finding = findingOf(*this, head)) {
            all.push_back(std::move(*finding));
        }
    }
    for (const auto& [tap, layer] : broken) {
        all.push_back({.flaw = Flaw::NonFinite,
                       .key = "non_finite",
                       .tap = tap,
                       .layer = layer,
                       .text = "The tap " + tap + inLayer(layer) + " has values that are not numbers."});
    }
    for (const Reading& reading : readings) {
        if (reading.value >= reading.threshold) {
            all.push_back({Flaw::Check, reading.check, reading.tap, reading.layer, -1, reading.value, reading.threshold,
                           reading.name + inLayer(reading.layer) + " is " + decimal(reading.value) + "."});
        }
    }
    std::ranges::stable_partition(all, [](const Finding& finding) { return finding.flaw == Flaw::NonFinite; });
    return all;
}

} // namespace newsglass
