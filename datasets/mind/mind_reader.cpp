#include "datasets/mind/mind_reader.h"

#include "datasets/holdout.h"
#include "datasets/mind/behaviors_file.h"
#include "datasets/mind/news_file.h"

#include <algorithm>
#include <array>

namespace newsglass {
namespace {

namespace fs = std::filesystem;

constexpr const char* newsFile = "news.tsv";
constexpr const char* behaviorsFile = "behaviors.tsv";

struct SplitFolder {
    fs::path path;
    std::string name;
};

std::string folderName(const fs::path& folder) {
    const auto path = fs::absolute(folder).lexically_normal();
    return (path.has_filename() ? path : path.parent_path()).filename().string();
}

/// "MINDsmall_train" is train and "Validation" is dev; any other name stays as it is.
std::string splitName(const std::string& folder) {
    std::string word = folder.substr(folder.find_last_of("_-. ") + 1);
    for (char& c : word) {
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    if (word == "val" || word == "valid" || word == "validation") {
        return std::string(devSplit);
    }
    return word == trainSplit || word == devSplit || word == testSplit ? word : folder;
}

bool holdsSplit(const fs::path& folder) {
    std::error_code unreadable; // A folder that cannot be entered, such as lost+found, is no split.
    const bool news = fs::exists(folder / newsFile, unreadable);
    const bool behaviors = fs::exists(folder / behaviorsFile, unreadable);
    if (news != behaviors) {
        throw Error(folder.string() + " has " + (news ? newsFile : behaviorsFile) + " but no " +
                    (news ? behaviorsFile : newsFile) + ".");
    }
    return news;
}

std::vector<SplitFolder> findSplits(const fs::path& folder) {
    if (!fs::is_directory(folder)) {
        throw Error(folder.string() +
                    (fs::exists(folder)
                         ? " is not a folder; give the unpacked folder that holds news.tsv and behaviors.tsv."
                         : " does not exist."));
    }
    if (holdsSplit(folder)) {
        return {{folder, splitName(folderName(folder))}};
    }
    std::vector<SplitFolder> found;
    for (const auto& entry : fs::directory_iterator(folder)) {
        const auto name = entry.path().filename().string();
        if (!name.starts_with('.') && holdsSplit(entry.path())) {
            found.push_back({entry.path(), splitName(name)});
        }
    }
    if (found.empty()) {
        throw Error("Neither " + folder.string() + " nor any folder directly in it holds news.tsv and behaviors.tsv.");
    }
    static constexpr std::array order{trainSplit, devSplit, testSplit};
    std::ranges::sort(found, {}, [](const SplitFolder& split) {
        return std::pair(std::ranges::find(order, split.name), split.path);
    });
    if (const auto twin = std::ranges::adjacent_find(found, {}, &SplitFolder::name); twin != found.end()) {
        throw Error("Both " + twin->path.string() + " and " + std::next(twin)->path.string() + " would be the " +
                    twin->name + " split; rename or move one of them.");
    }
    return found;
}

Dataset readFolder(const fs::path& folder, const Progress& progress) {
    const auto folders = findSplits(folder);
    Dataset dataset{.name = folderName(folder)};

    // All articles come first, since a split may use an id that only another split defines.
    ArticleTable articles;
    for (const auto& [path, name] : folders) {
        LineReader lines(path / newsFile, progress, "Reading articles (" + name + ")");
        mind::readNews(lines, articles, dataset.notes);
    }
    for (const auto& [path, name] : folders) {
        LineReader lines(path / behaviorsFile, progress, "Reading impressions (" + name + ")");
        dataset.splits.push_back(mind::readBehaviors(lines, articles));
        dataset.splits.back().name = name;
    }
    std::move(articles).moveInto(dataset);

    if (dataset.splits.size() == 1 && dataset.splits.front().labelled) {
        holdOutDev(dataset);
    } else if (dataset.splits.size() == 1) {
        dataset.splits.front().name = testSplit;
        dataset.notes.emplace_back(
            "The only split has no labels, so it became test: it can be ranked, but not trained on.");
    }
    return dataset;
}

} // namespace

Dataset readMind(const fs::path& folder, const Progress& progress) {
    try {
        return readFolder(folder, progress);
    } catch (const fs::filesystem_error& error) {
        throw Error("Cannot read " + folder.string() + ": " + error.code().message() + ".");
    }
}

} // namespace newsglass
