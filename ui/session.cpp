#include "ui/session.h"

#include "core/store/story_store.h"
#include "ui/what_if/what_if_json.h"
#include "viz/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace newsglass::ui {
namespace {

const QStringList screenNames{"explore", "overview", "audit", "train", "data", "story"};

std::string text(const QJsonValue& value) {
    return value.toString().toStdString();
}

QJsonArray sizesToJson(const QList<int>& sizes) {
    QJsonArray array;
    std::ranges::copy(sizes, std::back_inserter(array));
    return array;
}

QList<int> sizesFromJson(const QJsonValue& value) {
    QList<int> sizes;
    for (const auto size : value.toArray()) {
        sizes.append(size.toInt());
    }
    return sizes;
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

Place placeFromJson(const QJsonValue& json) {
    Place place{.candidate = text(json["candidate"]), .click = text(json["click"]), .rival = text(json["rival"])};
    const auto word = json["word"];
    for (const Field field : allFields) {
        if (fieldName(field) == text(word["field"])) {
            place.word = {text(word["article"]), field, word["token"].toInt(), text(word["text"])};
        }
    }
    return place;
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
    return {.tab = json["showsWhy"].toBool(true)     ? ExploreTab::Why
                   : json["showsInternals"].toBool() ? ExploreTab::Internals
                                                     : ExploreTab::Model,
            .model = text(json["model"]),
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
    if (json["edits"].isObject()) {
        session.edits[impression] = whatIfFromJson(json["edits"], workspace);
    }
    if (json["place"].isObject()) {
        session.place = placeFromJson(json["place"]);
        session.place.impression = impression;
        session.guest = text(json["guest"]);
        for (const QJsonValue choice : json["choices"].toArray()) {
            session.choices.push_back({choice[0].toString(), choice[1].toString()});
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
    for (const auto run : json["runs"].toArray()) {
        session.runs.push_back(run.toInteger());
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
