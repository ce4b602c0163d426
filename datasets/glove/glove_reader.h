#pragma once

#include "datasets/progress.h"
#include "datasets/word_vectors.h"

#include <filesystem>
#include <functional>
#include <string_view>

namespace newsglass {

/// Reads the rows of a GloVe text file for which `wanted` is true; `row` counts vectors from 0, in file order.
/// Keys come back as written, repeats included. A row whose key is blank or not UTF-8, as word2vec leaves a word
/// that it cut short, is counted in `oddRows`. Throws Error, naming the line of any other malformed row.
WordVectors readGlove(const std::filesystem::path& file,
                      const std::function<bool(std::string_view key, std::size_t row)>& wanted,
                      const Progress& progress = {}, std::int64_t* oddRows = nullptr);

} // namespace newsglass
