#include "ui/state/session.h"

#include "core/api/what_if_json.h"
#include "core/recommend/baselines.h"
#include "core/store/story_store.h"
#include "core/values/bounded_json.h"
#include "ui/state/stored_session.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {
namespace {

constexpr int widestPane = 100'000;
constexpr std::size_t mostChoices = 100;
const QStringList screenNames{"explore", "overview", "audit", "train", "data", "story"};

/// Reads the sizes of a splitter's two panes, or else gives none.
QList<int> sizesFromJson(LooseJson value) {
    QList<int> sizes;
    for (const auto size : value.items(3)) {
        sizes.push_back(static_cast<int>(std::clamp<std::int64_t>(size.integer(0), 0, widestPane + 1)));
    }
    const bool usable = sizes.size() == 2 && std::ranges::min(sizes) > 0 && std::ranges::max(sizes) <= widestPane;
    return usable ? sizes : QList<int>();
}

Json placeToJson(const Place& place) {
    Json json{{"candidate", place.candidate}, {"click", place.click}};
    json["rival"] = place.rival;
    if (const auto& word = place.word) {
        json["word"] = Json{{"article", word->article},
                            {"field", fieldName(word->field)},
                            {"token", word->token},
                            {"text", word->text}};
    }
    return json;
}

/// Reads a selected word; nothing unless the article, as edited, has a word at that place.
std::optional<SelectedWord> wordFromJson(LooseJson json, const WhatIf& whatIf, const Workspace& workspace) {
    const std::string id = json["article"].text();
    const auto index = workspace.findArticle(id);
    const auto field = std::ranges::find(allFields, json["field"].text(), fieldName);
    const std::int64_t token = json["token"].integer(-1);
    if ((!index && !whatIf.wrote(id)) || field == allFields.end() || token < 0) {
        return {};
    }
    const ArticleRef original = index ? workspace.article(*index) : std::make_shared<const Article>(Article{.id = id});
    const std::string whole = fieldText(*whatIf.versionOf(original), *field);
    const std::vector<Token> tokens = tokenise(whole);
    if (token >= std::ssize(tokens)) {
        return {};
    }
    return SelectedWord{id, *field, static_cast<int>(token),
                        whole.substr(tokens[token].begin, tokens[token].end - tokens[token].begin)};
}

Place placeFromJson(LooseJson json, const WhatIf& whatIf, const Workspace& workspace) {
    const auto article = [&](LooseJson value) {
        const std::string id = value.text();
        return workspace.findArticle(id) || whatIf.wrote(id) ? id : std::string();
    };
    return {.candidate = article(json["candidate"]),
            .click = article(json["click"]),
            .word = wordFromJson(json["word"], whatIf, workspace),
            .rival = json["rival"].text() == json["candidate"].text() ? std::string() : article(json["rival"])};
}

Json tabToJson(const Session& session) {
    return {{"showsWhy", session.tab == ExploreTab::Why},
            {"showsInternals", session.tab == ExploreTab::Internals},
            {"model", session.model},
            {"wholeCatalogue", session.scope == SceneScope::Catalogue}};
}

Session tabFromJson(LooseJson json) {
    return {.tab = json["showsWhy"].flag(true)     ? ExploreTab::Why
                   : json["showsInternals"].flag() ? ExploreTab::Internals
                                                   : ExploreTab::Model,
            .model = json["model"].text(),
            .scope = json["wholeCatalogue"].flag() ? SceneScope::Catalogue : SceneScope::Impression};
}

/// `json` with what the session holds about one impression.
Json caseToJson(const Session& session, ImpressionKey impression, Json json = Json::object()) {
    if (const auto edits = session.edits.find(impression); edits != session.edits.end()) {
        json["edits"] = whatIfToJson(edits->second);
    }
    if (session.place.impression == impression) {
        Json choices = Json::array();
        for (const auto& [option, value] : session.choices) {
            choices.push_back(Json::array({option.toStdString(), value.toStdString()}));
        }
        json["place"] = placeToJson(session.place);
        json["guest"] = session.guest;
        json["choices"] = choices;
    }
    return json;
}

void addCase(Session& session, ImpressionKey impression, LooseJson json, const Workspace& workspace) {
    Case logged;
    try {
        logged = workspace.caseOf(workspace.impression(impression));
    } catch (const Error&) {
        // One impression that is gone or damaged must not keep the workspace from opening.
        return;
    }
    const WhatIf whatIf = whatIfFromJson(json["edits"], logged, workspace);
    if (!whatIf.empty()) {
        session.edits[impression] = whatIf;
    }
    if (json["place"].isObject()) {
        session.place = placeFromJson(json["place"], whatIf, workspace);
        session.place.impression = impression;
        session.guest = json["guest"].text();
        session.choices.clear();
        for (const LooseJson choice : json["choices"].items(mostChoices)) {
            if (const auto pair = choice.items(2); pair.size() == 2 && pair[0].isText() && pair[1].isText()) {
                session.choices.push_back({viz::fromUtf8(pair[0].text()), viz::fromUtf8(pair[1].text())});
            }
        }
    }
}

} // namespace

std::optional<Session> loadSession(const Workspace& workspace, const std::optional<std::string>& name) {
    const auto stored = store::storedSession(workspace, name ? *name : store::currentSession(workspace));
    if (!stored) {
        return {};
    }
    const nlohmann::json parsed = parseJson(stored->state);
    const LooseJson json(parsed);
    Session session = tabFromJson(json);
    session.name = stored->name;
    session.screen =
        static_cast<Screen>(std::max<qsizetype>(0, screenNames.indexOf(viz::fromUtf8(json["screen"].text()))));
    session.columnSizes = sizesFromJson(json["columnSizes"]);
    session.rowSizes = sizesFromJson(json["rowSizes"]);
    session.overview = OverviewChoice::fromJson(json["overview"]);
    const std::vector<Run> runs = workspace.runs();
    for (const auto run : json["runs"].items(mostChoices)) {
        if (const RunId id = run.integer(0);
            std::ranges::count(runs, id, &Run::id) > 0 && std::ranges::count(session.runs, id) == 0) {
            session.runs.push_back(id);
        }
    }
    for (const auto& [impression, state] : stored->cases) {
        addCase(session, impression, parseJson(state), workspace);
    }
    return session;
}

store::StoredSession storedFormOf(const Session& session) {
    Json json = tabToJson(session);
    json["screen"] = screenNames[static_cast<int>(session.screen)].toStdString();
    json["columnSizes"] = std::vector(session.columnSizes.begin(), session.columnSizes.end());
    json["rowSizes"] = std::vector(session.rowSizes.begin(), session.rowSizes.end());
    json["overview"] = session.overview.toJson();
    json["runs"] = session.runs;
    store::StoredSession stored{session.name, textOf(json)};
    for (const auto& [impression, whatIf] : session.edits) {
        stored.cases[impression] = textOf(caseToJson(session, impression));
    }
    if (const auto& impression = session.place.impression) {
        stored.cases[*impression] = textOf(caseToJson(session, *impression));
    }
    return stored;
}

void saveSession(Workspace& workspace, const Session& session) {
    store::writeSession(workspace, storedFormOf(session));
}

std::string viewToJson(const Session& session) {
    return textOf(caseToJson(session, session.place.impression.value(), tabToJson(session)));
}

Session viewFromJson(const std::string& json, ImpressionKey impression, const Workspace& workspace) {
    const nlohmann::json parsed = parseJson(json);
    Session session = tabFromJson(parsed);
    session.place.impression = impression;
    addCase(session, impression, parsed, workspace);
    return session;
}

} // namespace newsglass::ui
