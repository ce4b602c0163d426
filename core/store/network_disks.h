#pragma once

#include <filesystem>

namespace newsglass::store {

/// Whether the file, which need not exist yet, lies on a file system that other computers may write to as well.
/// SQLite's write-ahead log relies on shared memory, which they would not share.
bool isOnNetworkDisk(const std::filesystem::path& file, const std::filesystem::path& mountTable = "/proc/self/mounts");

} // namespace newsglass::store
