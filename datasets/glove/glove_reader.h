#pragma once

#include "datasets/progress.h"
#include "datasets/word_vectors.h"

#include <filesystem>
#include <functional>
#include <string_view>

namespace newsglass {

/// Reads the rows of a GloVe text file for which `wanted` is true; `row` counts vectors from 0, in file order.
/// Keys come back as written, repeats included. Throws Error, naming the line of a malformed row, wanted or not.
WordVectors readGlove(const std::filesystem::path& file,
                      const std::function<bool(std::string_view key, std::size_t row)>& wanted,
                      const Progress& progress = {});

} // namespace newsglass
