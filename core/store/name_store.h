#pragma once

#include "core/store/workspace.h"

/// The names of coded values, and the values that could have one.
namespace newsglass::store {

struct CodedValue {
    std::string code;
    std::int64_t count = 0;   ///< Articles with this value, or for a column of the log, impressions.
    std::int64_t readers = 0; ///< Readers with this value; only for a column of the log.
    std::string example;      ///< The headline of one such article.
};

/// A field's values, commonest first, without the empty one. Throws UsageError for an unknown field, listing all.
std::vector<CodedValue> codedValues(const Workspace& workspace, std::string_view field);

ValueNames valueNames(const SQLite::Database& database);
/// Replaces all of a field's names, within the caller's transaction.
void writeValueNames(SQLite::Database& database, std::string_view field, const ValueNames::ByCode& names);

} // namespace newsglass::store
