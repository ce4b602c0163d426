#include "ui/state/overview_choice.h"

#include "core/analysis/editorial/inquiry.h"
#include "core/analysis/overview/accuracy.h"
#include "core/recommend/ruling.h"

namespace newsglass::ui {
namespace {

constexpr std::size_t mostConditions = 200;
constexpr std::array<std::string_view, 11> partKeys{"accuracy", "agreement", "exposure",  "drivers",
                                                    "article",  "cases",     "reach",     "bubble",
                                                    "rules",    "changes",   "parameters"};

} // namespace

std::string OverviewChoice::partKey() const {
    return std::string(partKeys.at(static_cast<int>(part)));
}

Json OverviewChoice::toJson() const {
    Json conditions = Json::array();
    for (const auto& [facet, value] : slice) {
        conditions.push_back(Json{{"facet", facet}, {"value", value}});
    }
    return {{"part", partKey()},    {"split", split},
            {"slice", conditions},  {"focus", focus},
            {"rival", rival},       {"metric", overview::allMetrics.at(metric).key},
            {"article", article},   {"rules", rulesToJson(rules)},
            {"headline", headline}, {"category", category},
            {"from", from},         {"to", to},
            {"earlier", earlier}};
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
        .article = json["article"].text(),
        .rules = rulesFromJson(json["rules"]),
        .headline = json["headline"].text(),
        .category = json["category"].text(),
        .from = json["from"].text(),
        .to = json["to"].text(),
        .earlier = json["earlier"].text()};
    choice.rules.top = std::min(choice.rules.top, overview::longestList);
    for (const LooseJson condition : json["slice"].items(mostConditions)) {
        if (condition["facet"].isText() && condition["value"].isText()) {
            choice.slice.push_back({condition["facet"].text(), condition["value"].text()});
        }
    }
    return choice;
}

} // namespace newsglass::ui
