#pragma once

#include "core/store/workspace.h"

/// The names of coded values, and the values that could have one.
namespace newsglass::store {

struct CodedValue {
    std::string code;
    std::int64_t count = 0;   ///< Of articles, or for a column of the log, of impressions.
    std::int64_t readers = 0; ///< Only for a column of the log.
    std::string example;      ///< The headline of one such article.
};

/// The commonest first, without the empty one. Throws UsageError for an unknown field, naming those that there are.
std::vector<CodedValue> codedValues(const Workspace& workspace, std::string_view field);

ValueNames valueNames(const SQLite::Database& database);
/// Replaces all of this field's, within the caller's transaction.
void writeValueNames(SQLite::Database& database, std::string_view field, const ValueNames::ByCode& names);

} // namespace newsglass::store
