#pragma once

#include "datasets/files/source_file.h"

#include <vector>

namespace newsglass {

/// The folder of one of MIND's or EB-NeRD's splits.
struct SplitFolder {
    std::filesystem::path path;
    std::string name;
};

/// The file at `path`, compressed or not; null if there is none.
const SourceFile* findFile(std::span<const SourceFile> files, const std::filesystem::path& path);

/// The folders, at any depth, that hold the file `marker`. Throws Error when two would get the same name.
std::vector<SplitFolder> findSplits(std::span<const SourceFile> files, std::string_view marker);

} // namespace newsglass
