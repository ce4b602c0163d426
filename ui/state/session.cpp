#include "ui/state/session.h"

#include "core/models/registry.h"
#include "core/store/story_store.h"
#include "ui/state/json_text.h"
#include "ui/state/what_if_json.h"
#include "viz/canvas/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace newsglass::ui {
namespace {

constexpr int widestPane = 100'000;
constexpr std::size_t mostChoices = 100;
const QStringList screenNames{"explore", "overview", "audit", "train", "data", "story"};

QJsonArray sizesToJson(const QList<int>& sizes) {
    QJsonArray array;
    std::ranges::copy(sizes, std::back_inserter(array));
    return array;
}

/// Of a splitter's two panes, or else none.
QList<int> sizesFromJson(const QJsonValue& value) {
    QList<int> sizes;
    for (const auto size : value.toArray()) {
        sizes.append(size.toInt());
    }
    const bool usable = sizes.size() == 2 && std::ranges::min(sizes) > 0 && std::ranges::max(sizes) <= widestPane;
    return usable ? sizes : QList<int>();
}

QJsonObject placeToJson(const Place& place) {
    QJsonObject json{{"candidate", viz::fromUtf8(place.candidate)}, {"click", viz::fromUtf8(place.click)}};
    json["rival"] = viz::fromUtf8(place.rival);
    if (const auto& word = place.word) {
        json["word"] = QJsonObject{{"article", viz::fromUtf8(word->article)},
                                   {"field", viz::fromUtf8(fieldName(word->field))},
                                   {"token", word->token},
                                   {"text", viz::fromUtf8(word->text)}};
    }
    return json;
}

/// Nothing unless the article, as edited, has a word at that place.
std::optional<SelectedWord> wordFromJson(const QJsonValue& json, const WhatIf& whatIf, const Workspace& workspace) {
    const std::string id = jsonText(json["article"]);
    const auto index = workspace.findArticle(id);
    const auto field = std::ranges::find(allFields, jsonText(json["field"]), fieldName);
    const int token = json["token"].toInt(-1);
    if ((!index && !whatIf.wrote(id)) || field == allFields.end() || token < 0) {
        return {};
    }
    const ArticleRef original = index ? workspace.article(*index) : std::make_shared<const Article>(Article{.id = id});
    const std::string whole = fieldText(*whatIf.versionOf(original), *field);
    const std::vector<Token> tokens = tokenise(whole);
    if (token >= std::ssize(tokens)) {
        return {};
    }
    return SelectedWord{id, *field, token, whole.substr(tokens[token].begin, tokens[token].end - tokens[token].begin)};
}

Place placeFromJson(const QJsonValue& json, const WhatIf& whatIf, const Workspace& workspace) {
    const auto article = [&](const QJsonValue& value) {
        const std::string id = jsonText(value);
        return workspace.findArticle(id) || whatIf.wrote(id) ? id : std::string();
    };
    return {.candidate = article(json["candidate"]),
            .click = article(json["click"]),
            .word = wordFromJson(json["word"], whatIf, workspace),
            .rival = json["rival"] == json["candidate"] ? std::string() : article(json["rival"])};
}

QJsonObject parse(const std::string& json) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(json)).object();
}

std::string print(const QJsonObject& json) {
    return QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString();
}

QJsonObject tabToJson(const Session& session) {
    return {{"showsWhy", session.tab == ExploreTab::Why},
            {"showsInternals", session.tab == ExploreTab::Internals},
            {"model", viz::fromUtf8(session.model)},
            {"wholeCatalogue", session.scope == Scope::Catalogue}};
}

Session tabFromJson(const QJsonValue& json) {
    const std::string model = jsonText(json["model"]);
    return {.tab = json["showsWhy"].toBool(true)     ? ExploreTab::Why
                   : json["showsInternals"].toBool() ? ExploreTab::Internals
                                                     : ExploreTab::Model,
            .model = std::ranges::count(allModels(), model, &ModelInfo::key) > 0 ? model : "",
            .scope = json["wholeCatalogue"].toBool() ? Scope::Catalogue : Scope::Impression};
}

/// `json` with what the session holds about one impression.
QJsonObject caseToJson(const Session& session, ImpressionKey impression, QJsonObject json = {}) {
    if (const auto edits = session.edits.find(impression); edits != session.edits.end()) {
        json["edits"] = whatIfToJson(edits->second);
    }
    if (session.place.impression == impression) {
        QJsonArray choices;
        for (const auto& [control, value] : session.choices) {
            choices.append(QJsonArray{control, value});
        }
        json["place"] = placeToJson(session.place);
        json["guest"] = viz::fromUtf8(session.guest);
        json["choices"] = choices;
    }
    return json;
}

void addCase(Session& session, ImpressionKey impression, const QJsonValue& json, const Workspace& workspace) {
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
        session.guest = jsonText(json["guest"]);
        session.choices.clear();
        for (const QJsonValue choice : json["choices"].toArray()) {
            if (choice[0].isString() && choice[1].isString() && session.choices.size() < mostChoices) {
                session.choices.push_back({choice[0].toString(), choice[1].toString()});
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
    const QJsonValue json = parse(stored->state);
    Session session = tabFromJson(json);
    session.name = stored->name;
    session.screen = static_cast<Screen>(std::max<qsizetype>(0, screenNames.indexOf(json["screen"].toString())));
    session.columnSizes = sizesFromJson(json["columnSizes"]);
    session.rowSizes = sizesFromJson(json["rowSizes"]);
    session.overview = json["overview"].toObject();
    const std::vector<Run> runs = workspace.runs();
    for (const auto run : json["runs"].toArray()) {
        if (const RunId id = run.toInteger();
            std::ranges::count(runs, id, &Run::id) > 0 && std::ranges::count(session.runs, id) == 0) {
            session.runs.push_back(id);
        }
    }
    for (const auto& [impression, state] : stored->cases) {
        addCase(session, impression, parse(state), workspace);
    }
    return session;
}

void saveSession(Workspace& workspace, const Session& session) {
    QJsonArray runs;
    for (const RunId run : session.runs) {
        runs.append(static_cast<qint64>(run));
    }
    QJsonObject json = tabToJson(session);
    json["screen"] = screenNames[static_cast<int>(session.screen)];
    json["columnSizes"] = sizesToJson(session.columnSizes);
    json["rowSizes"] = sizesToJson(session.rowSizes);
    json["overview"] = session.overview;
    json["runs"] = runs;
    store::StoredSession stored{session.name, print(json)};
    for (const auto& [impression, whatIf] : session.edits) {
        stored.cases[impression] = print(caseToJson(session, impression));
    }
    if (const auto& impression = session.place.impression) {
        stored.cases[*impression] = print(caseToJson(session, *impression));
    }
    store::writeSession(workspace, stored);
}

std::string viewToJson(const Session& session) {
    return print(caseToJson(session, session.place.impression.value(), tabToJson(session)));
}

Session viewFromJson(const std::string& json, ImpressionKey impression, const Workspace& workspace) {
    const QJsonValue parsed = parse(json);
    Session session = tabFromJson(parsed);
    session.place.impression = impression;
    addCase(session, impression, parsed, workspace);
    return session;
}

} // namespace newsglass::ui
