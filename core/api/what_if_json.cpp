#include "core/api/what_if_json.h"

#include "core/models/registry.h"
#include "core/recommend/ruling.h"

namespace newsglass {
namespace {

/// The limit on added clicks, and on each other kind of edit.
constexpr std::size_t mostEdits = 1000;

constexpr std::array<std::pair<const char*, std::string Article::*>, 6> textFields{{
    {"id", &Article::id},
    {"category", &Article::category},
    {"subcategory", &Article::subcategory},
    {"title", &Article::title},
    {"abstract", &Article::abstract},
    {"body", &Article::body},
}};

template <class Items, class Convert>
Json arrayOf(const Items& items, Convert convert) {
    Json array = Json::array();
    for (const auto& item : items) {
        array.push_back(convert(item));
    }
    return array;
}

Json articleToJson(const ArticleRef& article) {
    Json json{{"entities", article->entities}};
    for (const auto& [key, field] : textFields) {
        json[key] = *article.*field;
    }
    return json;
}

/// An edited article from JSON. `article` gives what cannot be edited.
ArticleRef articleFromJson(LooseJson json, Article article) {
    for (const auto& [key, field] : textFields) {
        article.*field = json[key].text();
    }
    article.entities.clear();
    for (const auto entity : json["entities"].items(mostEdits)) {
        article.entities.push_back(entity.text());
    }
    return std::make_shared<const Article>(std::move(article));
}

Json clickToJson(const Click& click) {
    Json json{{"id", click.article->id}};
    if (click.logged) {
        json["logged"] = *click.logged;
        json["moved"] = click.moved;
    }
    return json;
}

/// The article that an entry names; null unless it is one of `whatIf`'s own or of the workspace's.
ArticleRef articleNamed(LooseJson entry, const WhatIf& whatIf, const Workspace& workspace) {
    const auto id = entry["id"].text();
    if (const auto own = std::ranges::find(whatIf.written, id, &Article::id); own != whatIf.written.end()) {
        return *own;
    }
    const auto index = workspace.findArticle(id);
    return index ? workspace.article(*index) : nullptr;
}

/// An edited history from JSON. A click that is not at the logged place that it names counts as an added one.
std::vector<Click> historyFromJson(LooseJson json, const WhatIf& whatIf, const Case& logged,
                                   const Workspace& workspace) {
    std::vector<Click> history;
    std::vector<ArticleRef> unclaimed = whatIf.madeUp ? std::vector<ArticleRef>() : logged.history;
    for (const LooseJson entry : json.items(unclaimed.size() + mostEdits)) {
        if (const auto article = articleNamed(entry, whatIf, workspace)) {
            const auto place = entry["logged"].integer(-1);
            if (place >= 0 && place < std::ssize(unclaimed) && unclaimed[place] &&
                unclaimed[place]->id == article->id) {
                unclaimed[place] = nullptr;
                history.push_back({article, place, entry["moved"].flag()});
            } else {
                history.push_back({article});
            }
        }
    }
    return history;
}

} // namespace

Json whatIfToJson(const WhatIf& whatIf) {
    const auto interestToJson = [](const Interest& interest) {
        return Json{{"category", interest.category}, {"liking", interest.liking}};
    };
    const auto appliedToJson = [](const Applied& applied) {
        return Json{
            {"model", applied.intervention.model}, {"text", applied.intervention.text()}, {"label", applied.label}};
    };
    Json json{{"leftOut", whatIf.leftOut},
              {"madeUp", whatIf.madeUp},
              {"interests", arrayOf(whatIf.interests, interestToJson)},
              {"edited", arrayOf(whatIf.edited, [](const auto& entry) { return articleToJson(entry.second); })},
              {"written", arrayOf(whatIf.written, articleToJson)},
              {"interventions", arrayOf(whatIf.interventions, appliedToJson)}};
    if (!whatIf.rules.list.empty()) {
        json["rules"] = rulesToJson(whatIf.rules);
    }
    if (whatIf.history) {
        json["history"] = arrayOf(*whatIf.history, clickToJson);
    }
    return json;
}

WhatIf whatIfFromJson(LooseJson json, const Case& logged, const Workspace& workspace) {
    WhatIf whatIf{.madeUp = json["madeUp"].flag(), .rules = rulesFromJson(json["rules"])};
    for (const LooseJson interest : json["interests"].items(mostEdits)) {
        if (const double liking = interest["liking"].number(1);
            interest["category"].isText() && liking > 0 && liking <= 1) {
            whatIf.interests.push_back({interest["category"].text(), static_cast<float>(liking)});
        }
    }
    for (const LooseJson entry : json["edited"].items(mostEdits)) {
        if (const auto original = articleNamed(entry, whatIf, workspace); original && !original->missing) {
            whatIf.edited[original->id] = articleFromJson(entry, *original);
        }
    }
    for (const LooseJson entry : json["written"].items(mostEdits)) {
        if (!entry["id"].text().empty() && !articleNamed(entry, whatIf, workspace)) {
            whatIf.written.push_back(articleFromJson(entry, {}));
        }
    }
    // Their arguments depend on the run, so they are checked as it ranks.
    for (const LooseJson entry : json["interventions"].items(mostEdits)) {
        if (const auto model = entry["model"].text(); std::ranges::count(allModels(), model, &ModelInfo::key) > 0) {
            whatIf.interventions.push_back({parseIntervention(model, entry["text"].text()), entry["label"].text()});
        }
    }
    if (json["history"].isList() || whatIf.madeUp) {
        whatIf.history = historyFromJson(json["history"], whatIf, logged, workspace);
    }
    const std::vector<LooseJson> leftOut = json["leftOut"].items(logged.history.size() + mostEdits);
    for (const Click& click : whatIf.clicks(logged)) {
        if (std::ranges::count(leftOut, click.article->id, &LooseJson::text) > 0) {
            whatIf.leftOut.insert(click.article->id);
        }
    }
    return whatIf;
}

} // namespace newsglass
