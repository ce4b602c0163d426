#pragma once

#include "core/store/connection.h"
#include "core/store/faults.h"
#include "datasets/dataset.h"

#include <SQLiteCpp/Statement.h>

#include <algorithm>
#include <span>
#include <type_traits>

/// How the store's values go into statements and come out of rows. All of it throws Error, never SQLite's own.
namespace newsglass::sql {

/// Raw bytes to bind as a blob.
using Blob = std::span<const std::byte>;

template <class T>
Blob blob(const T& values) {
    return std::as_bytes(std::span(values));
}

/// Whether a time is within 18,000 years of 1970, so that sums of times cannot overflow.
inline bool plausible(Time time) {
    constexpr Time::duration reach(std::int64_t{1} << 59);
    return Time(-reach) < time && time < Time(reach);
}

/// A prepared statement. Its getters report the file as damaged when there is no row or a value cannot be right.
class Statement {
public:
    Statement(const SQLite::Database& database, const std::string& text);

    /// Resets the statement and binds these values.
    template <class... Values>
    Statement& with(const Values&... values) {
        statement_.tryReset();
        [[maybe_unused]] int place = 0;
        try {
            (bind(++place, values), ...);
        } catch (const SQLite::Exception& failure) {
            store::fail(failure, database());
        }
        return *this;
    }

    /// Moves to the next row, if there is one.
    bool step();
    /// Runs the statement, and returns how many rows it changed.
    int exec();

    const SQLite::Database& database() const { return *database_; }

    bool isNull(int column) const { return cell(column).isNull(); }
    bool flag(int column) const { return integer(column) != 0; }
    std::int64_t integer(int column) const { return cell(column).getInt64(); }
    int integer(int column, int least, int most) const;
    double real(int column, double least, double most) const;
    std::string text(int column) const { return cell(column).getString(); }
    Time time(int column) const;

    template <class T>
    std::vector<T> list(int column) const {
        const SQLite::Column stored = cell(column);
        const auto* bytes = static_cast<const char*>(stored.getBlob());
        require(stored.getBytes() % sizeof(T) == 0, column);
        std::vector<T> values(stored.getBytes() / sizeof(T));
        std::copy_n(bytes, values.size() * sizeof(T), reinterpret_cast<char*>(values.data()));
        return values;
    }

    /// Reports the file as damaged in this column unless `sound`.
    void require(bool sound, int column) const;

private:
    SQLite::Column cell(int column) const;

    template <class T>
    void bind(int place, const T& value) {
        if constexpr (std::is_same_v<T, Blob>) {
            // A null pointer would bind NULL.
            statement_.bind(place, value.empty() ? "" : static_cast<const void*>(value.data()),
                            static_cast<int>(value.size()));
        } else if constexpr (std::is_same_v<T, Time>) {
            statement_.bind(place, static_cast<std::int64_t>(value.time_since_epoch().count()));
        } else if constexpr (requires { value.has_value(); }) {
            value ? bind(place, *value) : statement_.bind(place);
        } else if constexpr (std::is_convertible_v<T, std::string_view>) {
            statement_.bind(place, std::string(value));
        } else if constexpr (std::is_floating_point_v<T>) {
            statement_.bind(place, static_cast<double>(value));
        } else {
            statement_.bind(place, static_cast<std::int64_t>(value));
        }
    }

    const SQLite::Database* database_;
    SQLite::Statement statement_;
};

template <class... Values>
Statement query(const SQLite::Database& database, const std::string& text, const Values&... values) {
    Statement statement(database, text);
    statement.with(values...);
    return statement;
}

/// A query that is already on its first row.
template <class... Values>
Statement row(const SQLite::Database& database, const std::string& text, const Values&... values) {
    Statement statement = query(database, text, values...);
    statement.step();
    return statement;
}

/// The first column of every row.
template <class T>
std::vector<T> column(Statement rows) {
    std::vector<T> values;
    while (rows.step()) {
        values.push_back(static_cast<T>(rows.integer(0)));
    }
    return values;
}

/// Runs any number of statements.
void exec(SQLite::Database& database, const std::string& script);

/// A transaction that rolls back unless it is committed.
class Transaction {
public:
    /// A write takes the lock at once, so that it waits its turn instead of failing half way.
    enum Kind { Write, Read };

    explicit Transaction(SQLite::Database& database, Kind kind = Write);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    void commit();

private:
    SQLite::Database& database_;
    bool committed_ = false;
};

} // namespace newsglass::sql
