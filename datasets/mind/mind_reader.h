#pragma once

#include "datasets/dataset.h"
#include "datasets/progress.h"

#include <filesystem>

namespace newsglass {

/// Reads a folder in MIND's layout: one split (news.tsv and behaviors.tsv), or a folder for each split.
/// Throws Error, naming the file, line and cause of a malformed row. docs/data.md has the rules.
Dataset readMind(const std::filesystem::path& folder, const Progress& progress = {});

} // namespace newsglass
