#pragma once

#include "core/store/workspace.h"
#include "datasets/log_reader.h"

#include <filesystem>
#include <optional>

namespace newsglass {

// Each function fills the workspace at `file`, which must be absent or hold no data yet. After a failure or a stop,
// the file is as it was before.

/// Without `vectors` (GloVe's text format), initial word vectors are computed from the training articles.
void importDataset(const std::filesystem::path& file, const Dataset& dataset,
                   const std::optional<std::filesystem::path>& vectors = {}, const Progress& progress = {});

/// Any log that `readLog` takes.
void importLog(const std::filesystem::path& file, const std::filesystem::path& log, const LogOptions& options = {},
               const std::optional<std::filesystem::path>& vectors = {}, const Progress& progress = {});

void importMind(const std::filesystem::path& file, const std::filesystem::path& folder,
                const std::optional<std::filesystem::path>& vectors = {}, const Progress& progress = {});

void importDemo(const std::filesystem::path& file, std::uint64_t seed = 1, const Progress& progress = {});

} // namespace newsglass
