#pragma once

#include "ui/screens/explore/exploration.h"

namespace newsglass::ui {

// The edits that a user can make, each one named step to undo. All of them need a scene.

/// A click or candidate of the scene as it was before any edit.
ArticleRef originalOf(const Exploration& exploration, const std::string& article);

void addClick(Exploration& exploration, const ArticleRef& article);
/// Moves a click in the history. Places count from the oldest click.
void moveClick(Exploration& exploration, std::size_t from, std::size_t to);
void removeClick(Exploration& exploration, std::size_t place);
void putClicksBack(Exploration& exploration);

void editArticle(Exploration& exploration, Article version);
void restoreArticle(Exploration& exploration, const std::string& article);
/// Adds a written article, and gives it an id of its own.
void writeArticle(Exploration& exploration, Article article);
void discardArticle(Exploration& exploration, const std::string& article);

/// Makes up a reader, or goes back to the logged one.
void switchReader(Exploration& exploration);
void declareInterest(Exploration& exploration, const std::string& category, bool liked);

} // namespace newsglass::ui
