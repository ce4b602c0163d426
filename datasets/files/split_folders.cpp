#include "datasets/files/split_folders.h"

#include "datasets/error.h"
#include "datasets/files/file_names.h"

#include <algorithm>

namespace newsglass {

namespace fs = std::filesystem;

const SourceFile* findFile(std::span<const SourceFile> files, const fs::path& path) {
    const auto found =
        std::ranges::find_if(files, [&](const SourceFile& file) { return uncompressedName(file.path) == path; });
    return found == files.end() ? nullptr : &*found;
}

std::vector<SplitFolder> findSplits(std::span<const SourceFile> files, std::string_view marker) {
    std::vector<SplitFolder> found;
    for (const SourceFile& file : files) {
        if (uncompressedName(file.path).filename() == marker) {
            const fs::path folder = file.path.parent_path();
            const std::string own = plainName(folder.empty() ? "." : folder);
            found.push_back({folder, usualSplit(own).value_or(splitNamedIn(file.name).value_or(own))});
        }
    }
    std::ranges::sort(found, {}, [](const SplitFolder& split) {
        return std::tuple(placeOfSplit(split.name), split.name, split.path);
    });
    if (const auto twin = std::ranges::adjacent_find(found, {}, &SplitFolder::name); twin != found.end()) {
        throw Error("Both " + twin->path.string() + " and " + std::next(twin)->path.string() + " would be the " +
                    twin->name + " split; rename one of them, or pass over one with --skip.");
    }
    return found;
}

} // namespace newsglass
