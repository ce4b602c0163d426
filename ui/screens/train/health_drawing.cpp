#include "ui/screens/train/health_drawing.h"

#include "ui/views/internals/head_wording.h"
#include "viz/canvas/text.h"

#include <algorithm>

namespace newsglass::ui {
namespace {

using Spacing = viz::Axis::Spacing;

/// Gathers points into lines by name.
class Trend {
public:
    explicit Trend(Spacing spacing) : spacing_(spacing) {}

    /// Adds a point to a line. The latest point decides whether its line is strong.
    void add(const QString& name, const QString& label, int epoch, double value, bool strong) {
        const auto [known, added] = places_.try_emplace(name, lines_.size());
        if (added) {
            lines_.push_back({.name = name, .endLabel = label, .dotted = true});
        }
        lines_[known->second].points.push_back({.position = QPointF(epoch, value)});
        lines_[known->second].stroke = strong ? viz::Stroke() : viz::Stroke{.ink = viz::Stroke::Ink::Quiet, .width = 1};
    }

    /// The plot's data. The strong lines come first, and so lie on top.
    viz::XyPlot::Data data(std::vector<viz::XyPlot::Threshold> thresholds = {}) {
        std::ranges::sort(lines_, {},
                          [this](const auto& line) { return std::pair(line.stroke->ink, places_[line.name]); });
        const double low = spacing_ == Spacing::Logarithmic ? INFINITY : 0;
        return {
            std::move(lines_),
            {.margin = 0.04, .spacing = Spacing::Whole, .apart = 32, .gridded = false, .title = QObject::tr("Epoch")},
            {.low = low, .margin = 0.025, .spacing = spacing_, .apart = 13},
            std::move(thresholds)};
    }

private:
    Spacing spacing_;
    std::vector<viz::XyPlot::Series> lines_;
    std::map<QString, std::size_t> places_;
};

template <class Measure>
std::vector<std::string> namesIn(std::span<const EpochHealth> epochs, std::vector<Measure> Scan::* measures,
                                 std::string Measure::* name) {
    std::vector<std::string> names;
    for (const EpochHealth& health : epochs) {
        for (const Measure& measure : health.scan.*measures) {
            if (std::ranges::count(names, measure.*name) == 0) {
                names.push_back(measure.*name);
            }
        }
    }
    return names;
}

} // namespace

std::vector<std::string> tapsIn(std::span<const EpochHealth> epochs) {
    return namesIn(epochs, &Scan::heads, &HeadHealth::tap);
}

std::vector<std::string> checksIn(std::span<const EpochHealth> epochs) {
    return namesIn(epochs, &Scan::readings, &Reading::name);
}

viz::XyPlot::Data entropyTrend(std::span<const EpochHealth> epochs, const std::string& tap) {
    Trend trend(Spacing::Share);
    for (const EpochHealth& health : epochs) {
        const std::vector<Finding> findings = health.scan.findings();
        for (const HeadHealth& head : health.scan.heads) {
            if (head.rows > 0 && (tap.empty() || head.tap == tap)) {
                const QString name = placeTitle(head);
                const bool byTap = tap.empty() || !name.contains(", ");
                trend.add(name, byTap ? tapTitle(head.tap) : capitalised(name.section(", ", 1)), health.epoch,
                          head.entropy, findingOn(head, findings) != nullptr);
            }
        }
    }
    return trend.data({{threshold::uniform, 1}, {threshold::collapsed, 0}});
}

viz::XyPlot::Data flagTrend(std::span<const EpochHealth> epochs) {
    Trend trend(Spacing::Whole);
    for (const EpochHealth& health : epochs) {
        const std::vector<Finding> findings = health.scan.findings();
        for (const Flaw flaw : {Flaw::Uniform, Flaw::Collapsed, Flaw::Duplicate, Flaw::NonFinite}) {
            const auto count = std::ranges::count_if(
                findings, [flaw](const Finding& each) { return each.flaw == flaw && each.head >= 0; });
            trend.add(flawName(flaw), flawName(flaw), health.epoch, static_cast<double>(count), count > 0);
        }
    }
    return trend.data();
}

viz::XyPlot::Data checkTrend(std::span<const EpochHealth> epochs, const std::string& check) {
    Trend trend(Spacing::Share);
    std::vector<viz::XyPlot::Threshold> thresholds;
    for (const EpochHealth& health : epochs) {
        for (const Reading& reading : health.scan.readings) {
            if (reading.name == check) {
                const QString name = viz::fromUtf8(check);
                const QString layer = reading.layer < 0 ? QString() : QObject::tr("layer %1").arg(reading.layer);
                thresholds = {{reading.threshold, 1}};
                trend.add(layer.isEmpty() ? name : name + ", " + layer,
                          layer.isEmpty() ? QObject::tr("Mean") : capitalised(layer), health.epoch, reading.value,
                          reading.value >= reading.threshold);
            }
        }
    }
    return trend.data(thresholds);
}

viz::XyPlot::Data gradientTrend(std::span<const EpochHealth> epochs) {
    Trend trend(Spacing::Logarithmic);
    for (const EpochHealth& health : epochs) {
        for (const auto& [part, norm] : health.gradients) {
            const QString name = tapTitle(part).replace('.', ' ');
            // A logarithmic axis has no place for a part that no gradient reached.
            if (norm > 0) {
                trend.add(name, name, health.epoch, norm, false);
            }
        }
    }
    return trend.data();
}

} // namespace newsglass::ui
