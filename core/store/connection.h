#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>

namespace SQLite {
class Database;
}

/// A workspace as files on a disk.
namespace newsglass::store {

/// With SQLite's defences against a crafted file. One that cannot be written is opened for reading.
std::unique_ptr<SQLite::Database> connect(const std::filesystem::path& file, bool create);

/// What SQLite is to call the file.
std::string addressOf(const std::filesystem::path& file);

/// With its write-ahead log. Nothing may have it open.
void removeFiles(const std::filesystem::path& file);

/// Has `write` make a database under another name, which becomes `target` once it is whole.
/// Throws Error rather than replace a file.
void writeWhole(const std::filesystem::path& target, const std::function<void(const std::filesystem::path&)>& write);

} // namespace newsglass::store
