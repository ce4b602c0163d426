#pragma once

#include "core/store/workspace.h"

/// Articles in the order of their ids. Their keys and their places in an impression come from the order of a file's
/// rows, so whatever picks, cuts or shuffles a list of them starts from this order instead.
namespace newsglass {

/// Sorts the candidates, together with their clicks and positions.
void sortCandidates(const Workspace& workspace, Impression& impression);
/// The place of the first clicked candidate, or 0 where none was clicked.
std::size_t firstClicked(const Impression& impression);

/// For each article's key, its place among all articles.
std::vector<std::int32_t> placesById(const Workspace& workspace);

} // namespace newsglass
