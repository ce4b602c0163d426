#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace newsglass::test {

/// Turns a CSV file into Parquet with Arrow's own reader, so that its columns get the types that users' would.
void writeParquet(const std::filesystem::path& csv, const std::filesystem::path& file);

struct Packed {
    std::string name;
    std::string bytes;
};

/// By the file's ending: a zip, a compressed tar, or one entry in .gz, .bz2 or .zst.
void writeArchive(const std::filesystem::path& file, const std::vector<Packed>& entries);

} // namespace newsglass::test
