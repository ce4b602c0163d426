#include "ui/what_if/what_if_json.h"

#include "viz/text.h"

#include <QJsonArray>

namespace newsglass::ui {
namespace {

constexpr std::array<std::pair<const char*, std::string Article::*>, 6> textFields{{
    {"id", &Article::id},
    {"category", &Article::category},
    {"subcategory", &Article::subcategory},
    {"title", &Article::title},
    {"abstract", &Article::abstract},
    {"body", &Article::body},
}};

std::string text(const QJsonValue& value) {
    return value.toString().toStdString();
}

template <class Items, class Convert>
QJsonArray arrayOf(const Items& items, Convert convert) {
    QJsonArray array;
    for (const auto& item : items) {
        array.append(convert(item));
    }
    return array;
}

QJsonObject articleToJson(const ArticleRef& article) {
    QJsonObject json{{"entities", arrayOf(article->entities, viz::fromUtf8)}};
    for (const auto& [key, field] : textFields) {
        json[key] = viz::fromUtf8(*article.*field);
    }
    return json;
}

/// `article` gives what cannot be edited.
ArticleRef articleFromJson(const QJsonValue& json, Article article) {
    for (const auto& [key, field] : textFields) {
        article.*field = text(json[key]);
    }
    article.entities.clear();
    for (const auto entity : json["entities"].toArray()) {
        article.entities.push_back(text(entity));
    }
    return std::make_shared<const Article>(std::move(article));
}

QJsonObject clickToJson(const Click& click) {
    QJsonObject json{{"id", viz::fromUtf8(click.article->id)}};
    if (click.logged) {
        json["logged"] = static_cast<qint64>(*click.logged);
        json["moved"] = click.moved;
    }
    return json;
}

} // namespace

QJsonObject whatIfToJson(const WhatIf& whatIf) {
    const auto interestToJson = [](const Interest& interest) {
        return QJsonObject{{"category", viz::fromUtf8(interest.category)}, {"liking", interest.liking}};
    };
    const auto appliedToJson = [](const Applied& applied) {
        return QJsonObject{{"model", viz::fromUtf8(applied.intervention.model)},
                           {"text", viz::fromUtf8(applied.intervention.text())},
                           {"label", viz::fromUtf8(applied.label)}};
    };
    QJsonObject json{{"leftOut", arrayOf(whatIf.leftOut, viz::fromUtf8)},
                     {"madeUp", whatIf.madeUp},
                     {"interests", arrayOf(whatIf.interests, interestToJson)},
                     {"edited", arrayOf(whatIf.edited, [](const auto& entry) { return articleToJson(entry.second); })},
                     {"written", arrayOf(whatIf.written, articleToJson)},
                     {"interventions", arrayOf(whatIf.interventions, appliedToJson)}};
    if (whatIf.history) {
        json["history"] = arrayOf(*whatIf.history, clickToJson);
    }
    return json;
}

WhatIf whatIfFromJson(const QJsonValue& json, const Workspace& workspace) {
    WhatIf whatIf{.madeUp = json["madeUp"].toBool()};
    const auto find = [&](const QJsonValue& entry) -> ArticleRef {
        const auto id = text(entry["id"]);
        if (const auto own = std::ranges::find(whatIf.written, id, &Article::id); own != whatIf.written.end()) {
            return *own;
        }
        const auto index = workspace.findArticle(id);
        return index ? workspace.article(*index) : nullptr;
    };
    for (const auto article : json["leftOut"].toArray()) {
        whatIf.leftOut.insert(text(article));
    }
    for (const QJsonValue interest : json["interests"].toArray()) {
        whatIf.interests.push_back({text(interest["category"]), static_cast<float>(interest["liking"].toDouble(1))});
    }
    for (const QJsonValue entry : json["edited"].toArray()) {
        if (const auto original = find(entry)) {
            whatIf.edited[original->id] = articleFromJson(entry, *original);
        }
    }
    for (const QJsonValue entry : json["written"].toArray()) {
        if (!text(entry["id"]).empty() && !find(entry)) {
            whatIf.written.push_back(articleFromJson(entry, {}));
        }
    }
    for (const QJsonValue entry : json["interventions"].toArray()) {
        whatIf.interventions.push_back(
            {parseIntervention(text(entry["model"]), text(entry["text"])), text(entry["label"])});
    }
    if (json["history"].isArray() || whatIf.madeUp) {
        whatIf.history.emplace();
    }
    for (const QJsonValue entry : json["history"].toArray()) {
        if (const auto article = find(entry)) {
            const auto place = entry["logged"].toInteger(-1);
            whatIf.history->push_back(
                {article, place < 0 ? std::nullopt : std::optional<std::size_t>(place), entry["moved"].toBool()});
        }
    }
    return whatIf;
}

} // namespace newsglass::ui
