#include "core/store/sql.h"

namespace newsglass::sql {
namespace {

template <class Work>
auto worded(const SQLite::Database& database, Work work) {
    try {
        return work();
    } catch (const SQLite::Exception& failure) {
        store::fail(failure, database);
    }
}

} // namespace

Statement::Statement(const SQLite::Database& database, const std::string& text)
    : database_(&database), statement_(worded(database, [&] { return SQLite::Statement(database, text); })) {}

bool Statement::step() {
    return worded(database(), [&] { return statement_.executeStep(); });
}

int Statement::exec() {
    return worded(database(), [&] { return statement_.exec(); });
}

SQLite::Column Statement::cell(int column) const {
    if (!statement_.hasRow()) {
        store::damaged(database(), "a row that it must hold is missing");
    }
    return statement_.getColumn(column);
}

void Statement::require(bool sound, int column) const {
    if (!sound) {
        store::damaged(database(),
                       "the column " + std::string(statement_.getColumnName(column)) + " holds an impossible value");
    }
}

int Statement::integer(int column, int least, int most) const {
    const std::int64_t value = integer(column);
    require(least <= value && value <= most, column);
    return static_cast<int>(value);
}

double Statement::real(int column, double least, double most) const {
    const double value = cell(column).getDouble();
    require(least <= value && value <= most, column);
    return value;
}

Time Statement::time(int column) const {
    const Time value{Time::duration(integer(column))};
    require(plausible(value), column);
    return value;
}

void exec(SQLite::Database& database, const std::string& script) {
    worded(database, [&] { return database.exec(script); });
}

Transaction::Transaction(SQLite::Database& database, Kind kind) : database_(database) {
    exec(database, kind == Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
    if (!committed_) {
        database_.tryExec("ROLLBACK"); // After a full disk, SQLite has done so itself.
    }
}

void Transaction::commit() {
    exec(database_, "COMMIT");
    committed_ = true;
}

} // namespace newsglass::sql
