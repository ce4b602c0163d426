#pragma once

#include "datasets/dataset.h"
#include "datasets/error.h"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/Transaction.h>

#include <cstring>
#include <span>
#include <type_traits>

/// How the store's values go into statements and come out of rows.
namespace newsglass::sql {

/// Raw bytes to bind as a blob.
using Blob = std::span<const std::byte>;

template <class T>
Blob blob(const T& values) {
    return std::as_bytes(std::span(values));
}

template <class T>
void bind(SQLite::Statement& statement, int place, const T& value) {
    if constexpr (std::is_same_v<T, Blob>) {
        // A null pointer would bind NULL.
        statement.bind(place, value.empty() ? "" : static_cast<const void*>(value.data()),
                       static_cast<int>(value.size()));
    } else if constexpr (std::is_same_v<T, Time>) {
        statement.bind(place, static_cast<std::int64_t>(value.time_since_epoch().count()));
    } else if constexpr (requires { value.has_value(); }) {
        value ? sql::bind(statement, place, *value) : statement.bind(place);
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
        statement.bind(place, std::string(value));
    } else if constexpr (std::is_floating_point_v<T>) {
        statement.bind(place, static_cast<double>(value));
    } else {
        statement.bind(place, static_cast<std::int64_t>(value));
    }
}

/// Readies a statement to run again, with these values.
template <class... Values>
SQLite::Statement& with(SQLite::Statement& statement, const Values&... values) {
    statement.reset();
    [[maybe_unused]] int place = 0;
    (sql::bind(statement, ++place, values), ...);
    return statement;
}

template <class... Values>
SQLite::Statement query(const SQLite::Database& database, const std::string& text, const Values&... values) {
    SQLite::Statement statement(database, text);
    with(statement, values...);
    return statement;
}

/// Every write takes the lock at once, so that it waits its turn instead of failing half way.
inline SQLite::Transaction write(SQLite::Database& database) {
    return SQLite::Transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
}

inline Time time(const SQLite::Column& column) {
    return Time(Time::duration(column.getInt64()));
}

template <class T>
std::vector<T> list(const SQLite::Column& column) {
    const auto* bytes = static_cast<const char*>(column.getBlob());
    std::vector<T> values(column.getBytes() / sizeof(T));
    std::copy_n(bytes, values.size() * sizeof(T), reinterpret_cast<char*>(values.data()));
    return values;
}

/// The first column of every row.
template <class T>
std::vector<T> column(SQLite::Statement rows) {
    std::vector<T> values;
    while (rows.executeStep()) {
        values.push_back(static_cast<T>(rows.getColumn(0).getInt64()));
    }
    return values;
}

} // namespace newsglass::sql
