#include "datasets/split_folders.h"

#include "datasets/dataset.h"
#include "datasets/error.h"
#include "datasets/plain_text.h"

#include <algorithm>
#include <array>

namespace newsglass {

namespace fs = std::filesystem;

std::string plainName(const fs::path& path) {
    const auto whole = fs::absolute(path).lexically_normal();
    const auto name = (whole.has_filename() ? whole : whole.parent_path()).filename();
    return asciiLower(name.extension().string()) == ".zip" ? name.stem() : name;
}

std::optional<std::string> usualSplit(const std::string& name) {
    const std::string word = asciiLower(name.substr(name.find_last_of("_-. ") + 1));
    if (word == "val" || word == "valid" || word == "validation") {
        return std::string(devSplit);
    }
    return word == trainSplit || word == devSplit || word == testSplit ? std::optional(word) : std::nullopt;
}

int placeOfSplit(const std::string& name) {
    static constexpr std::array order{trainSplit, devSplit, testSplit};
    return static_cast<int>(std::ranges::find(order, name) - order.begin());
}

std::vector<fs::path> entriesOf(const fs::path& folder) {
    std::vector<fs::path> entries;
    for (const auto& entry : fs::directory_iterator(folder, fs::directory_options::skip_permission_denied)) {
        if (!entry.path().filename().string().starts_with('.')) {
            entries.push_back(entry.path());
        }
    }
    std::ranges::sort(entries);
    return entries;
}

std::vector<SplitFolder> findSplits(const fs::path& folder, const char* marker) {
    std::vector<SplitFolder> found;
    const auto take = [&](const fs::path& path) {
        std::error_code unreadable;
        if (fs::exists(path / marker, unreadable)) {
            found.push_back({path, usualSplit(plainName(path)).value_or(plainName(path))});
        }
    };
    take(folder);
    if (found.empty() && fs::is_directory(folder)) {
        std::ranges::for_each(entriesOf(folder), take);
    }
    std::ranges::stable_sort(found, {}, [](const SplitFolder& split) { return placeOfSplit(split.name); });
    if (const auto twin = std::ranges::adjacent_find(found, {}, &SplitFolder::name); twin != found.end()) {
        throw Error("Both " + twin->path.string() + " and " + std::next(twin)->path.string() + " would be the " +
                    twin->name + " split; rename or move one of them.");
    }
    return found;
}

} // namespace newsglass
