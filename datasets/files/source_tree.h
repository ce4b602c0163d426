#pragma once

#include "datasets/files/source_file.h"
#include "datasets/ledger.h"
#include "datasets/progress.h"

namespace newsglass {

inline constexpr std::size_t maxFiles = 100'000;

/// The files under `root`, at any depth and inside archives, by name. Those that hold no data, and those that match
/// one of `skip`, are left out. The ledger gets an entry for each of either kind. Throws Error.
std::vector<SourceFile> findFiles(const std::filesystem::path& root, std::span<const std::string> skip, Ledger& ledger,
                                  const Progress& progress);

} // namespace newsglass
