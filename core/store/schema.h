#pragma once

#include <string>

namespace SQLite {
class Database;
}

namespace newsglass::store {

/// Brings a workspace up to this version's format, and with `create` makes one of an empty database.
/// Throws Error, naming `file`, for anything else, and for tables or triggers that are not those of its format.
/// Returns false, having changed nothing, for a read-only workspace of an older format.
bool migrate(SQLite::Database& database, const std::string& file, bool create);

} // namespace newsglass::store
