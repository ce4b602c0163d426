#pragma once

#include <filesystem>

namespace newsglass::store {

/// Makes SQLite's locks in this process outlast whatever other code does with the same files.
///
/// SQLite takes POSIX locks, all of which a process loses when it closes any descriptor of the file, as a file dialog
/// does to sniff its type. Another program then takes itself for the last one, and deletes the live write-ahead log.
/// After this call the locks belong to an open file description that only SQLite can close. Other programs see them as
/// before. Throws Error if this SQLite does not allow it.
void secureLocks();

/// Whether any connection holds a lock on the file, in this process or another.
bool isLocked(const std::filesystem::path& file);

} // namespace newsglass::store
