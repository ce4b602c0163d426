#include "ui/session.h"

#include "ui/what_if/what_if_json.h"
#include "viz/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace newsglass::ui {
namespace {

constexpr std::string_view sessionName = "window";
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
    if (place.impression) {
        json["impression"] = static_cast<qint64>(*place.impression);
    }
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
    if (json["impression"].isDouble()) {
        place.impression = json["impression"].toInteger();
    }
    const auto word = json["word"];
    for (const Field field : allFields) {
        if (fieldName(field) == text(word["field"])) {
            place.word = {text(word["article"]), field, word["token"].toInt(), text(word["text"])};
        }
    }
    return place;
}

} // namespace

std::optional<Session> loadSession(const Workspace& workspace) {
    const auto stored = workspace.session(sessionName);
    if (!stored) {
        return {};
    }
    const QJsonValue json = QJsonDocument::fromJson(QByteArray::fromStdString(*stored)).object();
    Session session{
        .screen = static_cast<Screen>(std::max<qsizetype>(0, screenNames.indexOf(json["screen"].toString()))),
        .tab = json["showsWhy"].toBool(true)     ? ExploreTab::Why
               : json["showsInternals"].toBool() ? ExploreTab::Internals
                                                 : ExploreTab::Model,
        .model = text(json["model"]),
        .place = placeFromJson(json["place"]),
        .scope = json["wholeCatalogue"].toBool() ? Scope::Catalogue : Scope::Impression,
        .columnSizes = sizesFromJson(json["columnSizes"]),
        .rowSizes = sizesFromJson(json["rowSizes"]),
    };
    for (const QJsonValue entry : json["edits"].toArray()) {
        session.edits[entry["impression"].toInteger()] = whatIfFromJson(entry, workspace);
    }
    return session;
}

void saveSession(Workspace& workspace, const Session& session) {
    QJsonArray edits;
    for (const auto& [impression, whatIf] : session.edits) {
        auto entry = whatIfToJson(whatIf);
        entry["impression"] = static_cast<qint64>(impression);
        edits.append(entry);
    }
    const QJsonObject json{{"screen", screenNames[static_cast<int>(session.screen)]},
                           {"showsWhy", session.tab == ExploreTab::Why},
                           {"showsInternals", session.tab == ExploreTab::Internals},
                           {"model", viz::fromUtf8(session.model)},
                           {"place", placeToJson(session.place)},
                           {"wholeCatalogue", session.scope == Scope::Catalogue},
                           {"edits", edits},
                           {"columnSizes", sizesToJson(session.columnSizes)},
                           {"rowSizes", sizesToJson(session.rowSizes)}};
    workspace.saveSession(sessionName, QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString());
}

} // namespace newsglass::ui
