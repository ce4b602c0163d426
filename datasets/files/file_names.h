#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

/// What the names of a log's files and folders say.
namespace newsglass {

/// A file's name without the ending of a compression, such as ".gz".
std::filesystem::path uncompressedName(const std::filesystem::path& name);
/// The extension of the uncompressed name, with its dot and in lower case.
std::string extensionOf(const std::filesystem::path& name);
bool isArchive(const std::filesystem::path& name);
/// The last part of a path, without the ending of an archive.
std::string plainName(const std::filesystem::path& path);

/// The split (train, dev or test) that a name means, if any: "MINDsmall_train" is train and "Validation" is dev.
std::optional<std::string> usualSplit(const std::string& name);
/// The split that the file's name gives, or else the nearest folder in `name` that gives one.
std::optional<std::string> splitNamedIn(const std::filesystem::path& name);
/// A split's place in sorting: train, dev and test come first, in that order.
int placeOfSplit(const std::string& name);

/// The table that a file is a part of: its name and its folders' without dates, numbers, partitions and splits.
/// "events/dt=2024-04-22/part-0.parquet" and "events-23.csv.gz" are both of "events".
std::string tableNameOf(const std::filesystem::path& name);

struct Partition {
    std::string column;
    std::string value;
};
/// The folders named as Hive does, such as "dt=2024-04-22".
std::vector<Partition> partitionsOf(const std::filesystem::path& name);

/// Whether a shell pattern matches the file or a folder that it lies in, by its name or by the end of its path.
bool matchesPattern(const std::filesystem::path& path, const std::string& pattern);

} // namespace newsglass
