#pragma once

#include "core/store/workspace.h"
#include "core/text/language/article_vectors.h"

/// The dataset's language model and its articles' sentence vectors. The model never changes, and vectors are only
/// added.
namespace newsglass::store {

/// Stores the language model, within the caller's transaction.
void writeLanguageModel(SQLite::Database& database, const language::ModelFiles& model);
/// The language model's name; empty when the workspace has none.
std::string languageModelName(const Workspace& workspace);

// These three throw Error when the workspace has no language model.

language::ModelFiles languageModel(const Workspace& workspace);
/// Encodes the articles that have no stored vector yet, and stores theirs in one transaction.
void encodeArticles(Workspace& workspace, Device device, const Progress& progress);
std::shared_ptr<const language::ArticleVectors> articleVectors(const Workspace& workspace);

} // namespace newsglass::store
