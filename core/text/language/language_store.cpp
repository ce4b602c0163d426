#include "core/text/language/language_store.h"

#include "core/store/blobs.h"
#include "core/store/sql.h"

namespace newsglass::store {
namespace {

constexpr std::string_view namePart = "name";
constexpr std::string_view vectorsPart = "article_vectors";

std::string readPart(const Workspace& workspace, std::string_view part) {
    return readBlob(workspace.database(), std::nullopt, "language_model/" + std::string(part));
}

void writePart(SQLite::Database& database, std::string_view part, std::string_view bytes) {
    writeBlob(database, std::nullopt, "language_model/" + std::string(part), bytes);
}

language::ArticleVectors vectorsIn(const Workspace& workspace, std::string_view stored, Device device) {
    const language::ModelFiles model = languageModel(workspace);
    try {
        return {model, stored, device};
    } catch (const Error& cause) {
        unreadable(workspace.database(), "its language model or its articles' vectors", cause);
    }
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
        throw Error("similarity=language_model needs a workspace that was imported with a language model "
                    "(--language-model), and this one has none.");
    }
    return language::gatherModel(std::move(name), [&](std::string_view path) { return readPart(workspace, path); });
}

void encodeArticles(Workspace& workspace, Device device, const Progress& progress) {
    const std::string before = readPart(workspace, vectorsPart);
    language::ArticleVectors vectors = vectorsIn(workspace, before, device);
    if (!vectors.keep(workspace.articles(workspace.catalogue()), progress)) {
        return;
    }
    const std::string after = vectors.serialise();
    sql::Transaction transaction(workspace.database());
    // Another training may have stored its own meanwhile, and then its run depends on them.
    if (readPart(workspace, vectorsPart) == before) {
        writePart(workspace.database(), vectorsPart, after);
        transaction.commit();
    }
}

std::shared_ptr<const language::ArticleVectors> articleVectors(const Workspace& workspace) {
    return std::make_shared<language::ArticleVectors>(vectorsIn(workspace, readPart(workspace, vectorsPart), {}));
}

} // namespace newsglass::store
