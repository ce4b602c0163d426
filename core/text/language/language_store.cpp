#include "core/text/language/language_store.h"

#include "core/store/blobs.h"
#include "core/store/shared_by_data.h"
#include "core/store/sql.h"

namespace newsglass::store {
namespace {

constexpr std::string_view namePart = "name";
constexpr std::string_view vectorsPart = "article_vectors";
constexpr std::string_view statesPart = "title_states";

std::string readPart(const Workspace& workspace, std::string_view part) {
    return readBlob(workspace.database(), std::nullopt, "language_model/" + std::string(part));
}

void writePart(SQLite::Database& database, std::string_view part, std::string_view bytes) {
    writeBlob(database, std::nullopt, "language_model/" + std::string(part), bytes);
}

/// ArticleVectors or TitleStates, from their stored part.
template <class Encodings>
Encodings restored(const Workspace& workspace, std::string_view stored, Device device) {
    const language::ModelFiles model = languageModel(workspace);
    try {
        return {model, stored, device};
    } catch (const Error& cause) {
        unreadable(workspace.database(), "its language model or its articles' vectors", cause);
    }
}

/// Replaces a part, unless another program has stored its own meanwhile, since a run may then depend on that.
void replacePart(const Workspace& workspace, std::string_view part, std::string_view before, std::string_view after) {
    sql::Transaction transaction(workspace.database());
    if (readPart(workspace, part) == before) {
        writePart(workspace.database(), part, after);
        transaction.commit();
    }
}

/// It tells the versions of a part apart, since they only grow.
std::string sizeOfPart(const Workspace& workspace, std::string_view part) {
    return std::to_string(openBlob(workspace.database(), std::nullopt, "language_model/" + std::string(part)).size);
}

} // namespace

void writeLanguageModel(SQLite::Database& database, const language::ModelFiles& model) {
    writePart(database, namePart, model.name);
    for (const auto& [path, bytes] : language::modelFiles) {
        writePart(database, path, model.*bytes);
    }
}

std::string languageModelName(const Workspace& workspace) {
    return readPart(workspace, namePart);
}

language::ModelFiles languageModel(const Workspace& workspace) {
    std::string name = languageModelName(workspace);
    if (name.empty()) {
        throw Error("The choice language_model needs a workspace that was imported with a language model "
                    "(--language-model), and this one has none.");
    }
    return language::gatherModel(std::move(name), [&](std::string_view path) { return readPart(workspace, path); });
}

void encodeArticles(Workspace& workspace, Device device, const Progress& progress) {
    const std::string before = readPart(workspace, vectorsPart);
    language::ArticleVectors vectors = restored<language::ArticleVectors>(workspace, before, device);
    if (!vectors.keep(workspace.articles(workspace.catalogue()), progress)) {
        return;
    }
    replacePart(workspace, vectorsPart, before, vectors.serialise());
}

std::shared_ptr<const language::ArticleVectors> articleVectors(const Workspace& workspace) {
    return sharedByData<language::ArticleVectors>(workspace, sizeOfPart(workspace, vectorsPart), [&] {
        return restored<language::ArticleVectors>(workspace, readPart(workspace, vectorsPart), {});
    });
}

std::shared_ptr<const language::TitleStates> titleStates(const Workspace& workspace) {
    return sharedByData<language::TitleStates>(workspace, sizeOfPart(workspace, statesPart), [&] {
        return restored<language::TitleStates>(workspace, readPart(workspace, statesPart), {});
    });
}

std::shared_ptr<const language::TitleStates> encodeTitles(const Workspace& workspace, Device device,
                                                          const Progress& progress) {
    std::shared_ptr<const language::TitleStates> stored = titleStates(workspace);
    std::vector<std::string> lacking;
    forEachArticle(workspace, [&](Article article) {
        if (!stored->has(article.title)) {
            lacking.push_back(std::move(article.title));
        }
    });
    if (lacking.empty()) {
        return stored;
    }
    stored.reset();
    const std::string before = readPart(workspace, statesPart);
    auto states = std::make_shared<language::TitleStates>(restored<language::TitleStates>(workspace, before, device));
    states->keep(std::move(lacking), progress);
    ifWritable([&] { replacePart(workspace, statesPart, before, states->serialise()); });
    return states;
}

} // namespace newsglass::store
