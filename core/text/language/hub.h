#pragma once

#include "core/text/language/model_files.h"
#include "datasets/progress.h"

namespace newsglass::language {

inline constexpr std::string_view defaultModel = "sentence-transformers/all-MiniLM-L6-v2";

/// Reads the folder `source` if there is one. Otherwise it is a name, OWNER/MODEL, which is fetched from Hugging Face
/// (or from HF_ENDPOINT) unless the user's cache folder has it. Only a whole and usable model enters that folder.
ModelFiles obtainModel(const std::string& source, const Progress& progress = {});

} // namespace newsglass::language
