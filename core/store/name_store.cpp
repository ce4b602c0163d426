#include "core/store/name_store.h"

#include "core/store/dataset_store.h"
#include "core/store/sql.h"
#include "datasets/joined.h"

namespace newsglass::store {
namespace {

sql::Statement valueRows(const Workspace& workspace, std::string_view field) {
    const std::string order = " GROUP BY code HAVING code <> '' ORDER BY count(*) DESC, code";
    if (field == categoryField || field == subcategoryField) {
        // Beside max(), SQLite takes the title from that same row.
        return sql::query(workspace.database(), "SELECT " + std::string(field) +
                                                    " AS code, count(*), 0, title, max(last_shown) FROM articles" +
                                                    order);
    }
    std::vector<std::string> columns = requireData(workspace).extraColumns;
    const auto column = std::ranges::find(columns, field);
    if (column == columns.end()) {
        columns.insert(columns.begin(), {std::string(categoryField), std::string(subcategoryField)});
        throw UsageError("The data has no " + std::string(field) + " to name; it has " + joined(columns, ", ") + ".");
    }
    return sql::query(workspace.database(),
                      "SELECT json_extract(details, ?) AS code, count(*), count(DISTINCT reader), '' FROM impressions" +
                          order,
                      "$.extras[" + std::to_string(column - columns.begin()) + "]");
}

} // namespace

std::vector<CodedValue> codedValues(const Workspace& workspace, std::string_view field) {
    std::vector<CodedValue> values;
    for (sql::Statement rows = valueRows(workspace, field); rows.step();) {
        values.push_back({rows.text(0), rows.integer(1), rows.integer(2), rows.text(3)});
    }
    return values;
}

ValueNames valueNames(const SQLite::Database& database) {
    ValueNames names;
    for (auto rows = sql::query(database, "SELECT field, code, name FROM value_names"); rows.step();) {
        names.byField[rows.text(0)][rows.text(1)] = rows.text(2);
    }
    return names;
}

void writeValueNames(SQLite::Database& database, std::string_view field, const ValueNames::ByCode& names) {
    sql::query(database, "DELETE FROM value_names WHERE field = ?", field).exec();
    sql::Statement insert(database, "INSERT INTO value_names VALUES (?, ?, ?)");
    for (const auto& [code, name] : names) {
        insert.with(field, code, name).exec();
    }
}

} // namespace newsglass::store
