#include "ui/state/overview_choice.h"

#include "core/analysis/overview/accuracy.h"

namespace newsglass::ui {
namespace {

constexpr std::size_t mostConditions = 200;
constexpr std::array<std::string_view, 6> partKeys{"accuracy", "agreement", "exposure", "drivers", "article", "cases"};

} // namespace

std::string OverviewChoice::partKey() const {
    return std::string(partKeys.at(static_cast<int>(part)));
}

Json OverviewChoice::toJson() const {
    Json conditions = Json::array();
    for (const auto& [facet, value] : slice) {
        conditions.push_back(Json{{"facet", facet}, {"value", value}});
    }
    return {{"part", partKey()}, {"split", split}, {"slice", conditions},
            {"focus", focus},    {"rival", rival}, {"metric", overview::allMetrics.at(metric).key},
            {"article", article}};
}

OverviewChoice OverviewChoice::fromJson(LooseJson json) {
    const auto metric = std::ranges::find(overview::allMetrics, json["metric"].text(), &overview::MetricInfo::key);
    OverviewChoice choice{
        .part =
            static_cast<Part>((std::ranges::find(partKeys, json["part"].text()) - partKeys.begin()) % partKeys.size()),
        .split = json["split"].text(),
        .focus = json["focus"].text(),
        .rival = json["rival"].text(),
        .metric = metric == overview::allMetrics.end() ? 0 : static_cast<int>(metric - overview::allMetrics.begin()),
        .article = json["article"].text()};
    for (const LooseJson condition : json["slice"].items(mostConditions)) {
        if (condition["facet"].isText() && condition["value"].isText()) {
            choice.slice.push_back({condition["facet"].text(), condition["value"].text()});
        }
    }
    return choice;
}

} // namespace newsglass::ui
