#include "ui/screens/overview/overview_choice.h"

#include "core/analysis/overview/accuracy.h"
#include "ui/state/json_text.h"
#include "viz/canvas/text.h"

#include <QJsonArray>
#include <QJsonObject>

namespace newsglass::ui {
namespace {

constexpr std::size_t mostConditions = 200;
const QStringList partKeys{"accuracy", "agreement", "exposure", "drivers", "article", "cases"};

} // namespace

QJsonObject OverviewChoice::toJson() const {
    QJsonArray conditions;
    for (const auto& [facet, value] : slice) {
        conditions.append(QJsonObject{{"facet", viz::fromUtf8(facet)}, {"value", viz::fromUtf8(value)}});
    }
    return {{"part", partKeys.at(static_cast<int>(part))},
            {"split", viz::fromUtf8(split)},
            {"slice", conditions},
            {"focus", viz::fromUtf8(focus)},
            {"rival", viz::fromUtf8(rival)},
            {"metric", viz::fromUtf8(overview::allMetrics.at(metric).key)},
            {"article", viz::fromUtf8(article)}};
}

OverviewChoice OverviewChoice::fromJson(const QJsonObject& json) {
    const auto metric = std::ranges::find(overview::allMetrics, jsonText(json["metric"]), &overview::MetricInfo::key);
    OverviewChoice choice{
        .part = static_cast<Part>(std::max<qsizetype>(partKeys.indexOf(json["part"].toString()), 0)),
        .split = jsonText(json["split"]),
        .focus = jsonText(json["focus"]),
        .rival = jsonText(json["rival"]),
        .metric = metric == overview::allMetrics.end() ? 0 : static_cast<int>(metric - overview::allMetrics.begin()),
        .article = jsonText(json["article"])};
    for (const QJsonValue condition : json["slice"].toArray()) {
        if (condition["facet"].isString() && condition["value"].isString() && choice.slice.size() < mostConditions) {
            choice.slice.push_back({jsonText(condition["facet"]), jsonText(condition["value"])});
        }
    }
    return choice;
}

} // namespace newsglass::ui
