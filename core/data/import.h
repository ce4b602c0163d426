#pragma once

#include "core/store/workspace.h"
#include "datasets/log_reader.h"

#include <filesystem>
#include <optional>

namespace newsglass {

/// A pretrained language model for the workspace to hold.
struct LanguageChoice {
    std::string source;   ///< A folder, or a name on Hugging Face, which is fetched if need be.
    bool forWords = true; ///< The model gives the initial word vectors too, unless a file of them is named.
};

// Each function fills the workspace at `file`, which must be absent or hold no data yet. After a failure or a stop,
// the file is as it was before.

/// Imports a dataset. Without `vectors` (GloVe's text format), word vectors are computed from the training articles.
void importDataset(const std::filesystem::path& file, const Dataset& dataset,
                   const std::optional<std::filesystem::path>& vectors = {}, const Progress& progress = {});

/// Any log that `spoolLog` takes.
Ledger importLog(const std::filesystem::path& file, const std::filesystem::path& log, const LogOptions& options = {},
                 const std::optional<std::filesystem::path>& vectors = {}, const Progress& progress = {},
                 const std::optional<LanguageChoice>& language = {});

void importDemo(const std::filesystem::path& file, std::uint64_t seed = 1, const Progress& progress = {});

} // namespace newsglass
