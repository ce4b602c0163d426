#pragma once

#include "core/store/workspace.h"
#include "core/text/language/article_vectors.h"
#include "core/text/language/title_states.h"

/// The dataset's language model and what it makes of the articles. The model never changes, and the rest is only
/// added to.
namespace newsglass::store {

/// Stores the language model, within the caller's transaction.
void writeLanguageModel(SQLite::Database& database, const language::ModelFiles& model);
/// The language model's name; empty when the workspace has none.
std::string languageModelName(const Workspace& workspace);

// These throw Error when the workspace has no language model.

language::ModelFiles languageModel(const Workspace& workspace);
/// Encodes the articles that have no stored vector yet, and stores theirs in one transaction.
void encodeArticles(Workspace& workspace, Device device, const Progress& progress);
std::shared_ptr<const language::ArticleVectors> articleVectors(const Workspace& workspace);
/// The stored states of the headlines, which all their users in this process share.
std::shared_ptr<const language::TitleStates> titleStates(const Workspace& workspace);
/// Likewise, after encoding the headlines that have no states yet. They are stored if the workspace can be written.
std::shared_ptr<const language::TitleStates> encodeTitles(const Workspace& workspace, Device device,
                                                          const Progress& progress);

} // namespace newsglass::store
