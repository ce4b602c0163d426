#include "ui/state/what_if_json.h"

#include "core/models/registry.h"
#include "ui/state/json_text.h"
#include "viz/canvas/text.h"

#include <QJsonArray>

namespace newsglass::ui {
namespace {

/// Of added clicks, and of each other kind of edit.
constexpr qsizetype mostEdits = 1000;

constexpr std::array<std::pair<const char*, std::string Article::*>, 6> textFields{{
    {"id", &Article::id},
    {"category", &Article::category},
    {"subcategory", &Article::subcategory},
    {"title", &Article::title},
    {"abstract", &Article::abstract},
    {"body", &Article::body},
}};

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
        article.*field = jsonText(json[key]);
    }
    article.entities.clear();
    for (const auto entity : json["entities"].toArray()) {
        article.entities.push_back(jsonText(entity));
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

QJsonArray firstOf(const QJsonValue& json, qsizetype most = mostEdits) {
    const QJsonArray all = json.toArray();
    QJsonArray first;
    std::copy_n(all.begin(), std::min(most, all.size()), std::back_inserter(first));
    return first;
}

/// Null unless it is one of `whatIf`'s own or of the workspace's.
ArticleRef articleNamed(const QJsonValue& entry, const WhatIf& whatIf, const Workspace& workspace) {
    const auto id = jsonText(entry["id"]);
    if (const auto own = std::ranges::find(whatIf.written, id, &Article::id); own != whatIf.written.end()) {
        return *own;
    }
    const auto index = workspace.findArticle(id);
    return index ? workspace.article(*index) : nullptr;
}

/// A click that does not stand at the logged place that it names counts as an added one.
std::vector<Click> historyFromJson(const QJsonValue& json, const WhatIf& whatIf, const Case& logged,
                                   const Workspace& workspace) {
    std::vector<Click> history;
    std::vector<ArticleRef> unclaimed = whatIf.madeUp ? std::vector<ArticleRef>() : logged.history;
    for (const QJsonValue entry : firstOf(json, std::ssize(unclaimed) + mostEdits)) {
        if (const auto article = articleNamed(entry, whatIf, workspace)) {
            const auto place = entry["logged"].toInteger(-1);
            if (place >= 0 && place < std::ssize(unclaimed) && unclaimed[place] &&
                unclaimed[place]->id == article->id) {
                unclaimed[place] = nullptr;
                history.push_back({article, place, entry["moved"].toBool()});
            } else {
                history.push_back({article});
            }
        }
    }
    return history;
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

WhatIf whatIfFromJson(const QJsonValue& json, const Case& logged, const Workspace& workspace) {
    WhatIf whatIf{.madeUp = json["madeUp"].toBool()};
    for (const QJsonValue interest : firstOf(json["interests"])) {
        if (const double liking = interest["liking"].toDouble(1);
            interest["category"].isString() && liking > 0 && liking <= 1) {
            whatIf.interests.push_back({jsonText(interest["category"]), static_cast<float>(liking)});
        }
    }
    for (const QJsonValue entry : firstOf(json["edited"])) {
        if (const auto original = articleNamed(entry, whatIf, workspace); original && !original->missing) {
            whatIf.edited[original->id] = articleFromJson(entry, *original);
        }
    }
    for (const QJsonValue entry : firstOf(json["written"])) {
        if (!jsonText(entry["id"]).empty() && !articleNamed(entry, whatIf, workspace)) {
            whatIf.written.push_back(articleFromJson(entry, {}));
        }
    }
    // Their arguments depend on the run, so they are checked as it ranks.
    for (const QJsonValue entry : firstOf(json["interventions"])) {
        if (const auto model = jsonText(entry["model"]); std::ranges::count(allModels(), model, &ModelInfo::key) > 0) {
            whatIf.interventions.push_back(
                {parseIntervention(model, jsonText(entry["text"])), jsonText(entry["label"])});
        }
    }
    if (json["history"].isArray() || whatIf.madeUp) {
        whatIf.history = historyFromJson(json["history"], whatIf, logged, workspace);
    }
    const QJsonArray leftOut = firstOf(json["leftOut"], std::ssize(logged.history) + mostEdits);
    for (const Click& click : whatIf.clicks(logged)) {
        if (leftOut.contains(viz::fromUtf8(click.article->id))) {
            whatIf.leftOut.insert(click.article->id);
        }
    }
    return whatIf;
}

} // namespace newsglass::ui
