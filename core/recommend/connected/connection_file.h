#pragma once

#include "core/recommend/connected/connection.h"

#include <filesystem>

/// The connections in the user's configuration folder, one file each, which only that user can read.
namespace newsglass::connected {

struct Record {
    Connection connection;
    Traits traits;
    std::string workspace; ///< The workspace that it was made for. Copies of that share it.
};

std::string newKey();
/// The record under a key; nothing where this user has none, as with a colleague's workspace.
std::optional<Record> readRecord(const std::string& key);
void writeRecord(const std::string& key, const Record& record);
/// Removes a record, unless it was made for another workspace.
void removeRecord(const std::string& key, const std::filesystem::path& workspace);

} // namespace newsglass::connected
