#include "ui/overview/overview_choice.h"

#include "core/overview/accuracy.h"
#include "viz/text.h"

#include <QJsonArray>
#include <QJsonObject>

namespace newsglass::ui {
namespace {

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
    const auto text = [](const QJsonValue& value) { return value.toString().toStdString(); };
    const auto metric = std::ranges::find(overview::allMetrics, text(json["metric"]), &overview::MetricInfo::key);
    OverviewChoice choice{
        .part = static_cast<Part>(std::max<qsizetype>(partKeys.indexOf(json["part"].toString()), 0)),
        .split = text(json["split"]),
        .focus = text(json["focus"]),
        .rival = text(json["rival"]),
        .metric = metric == overview::allMetrics.end() ? 0 : static_cast<int>(metric - overview::allMetrics.begin()),
        .article = text(json["article"])};
    for (const QJsonValue condition : json["slice"].toArray()) {
        if (condition["facet"].isString() && condition["value"].isString()) {
            choice.slice.push_back({text(condition["facet"]), text(condition["value"])});
        }
    }
    return choice;
}

} // namespace newsglass::ui
