#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace newsglass {

struct SplitFolder {
    std::filesystem::path path;
    std::string name;
};

/// The last part of a path, without the ending of an archive.
std::string plainName(const std::filesystem::path& path);

/// "MINDsmall_train" is train and "Validation" is dev; any other name is none of train, dev and test.
std::optional<std::string> usualSplit(const std::string& name);

/// Train, dev and test come first, in that order.
int placeOfSplit(const std::string& name);

/// What a folder holds, by name, without hidden entries. Nothing if it cannot be entered, as lost+found cannot.
std::vector<std::filesystem::path> entriesOf(const std::filesystem::path& folder);

/// `folder` itself if it holds the file `marker`, or else the folders directly in it that do.
/// Throws Error when two would get the same name.
std::vector<SplitFolder> findSplits(const std::filesystem::path& folder, const char* marker);

} // namespace newsglass
