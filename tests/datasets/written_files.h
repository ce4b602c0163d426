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

/// A zip, or by the file's ending a gzip file of one entry.
void writeArchive(const std::filesystem::path& file, const std::vector<Packed>& entries);

} // namespace newsglass::test
