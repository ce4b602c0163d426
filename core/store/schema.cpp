#include "core/store/schema.h"

#include "core/store/format_2.h"
#include "core/store/format_3.h"
#include "core/store/search_index.h"
#include "core/store/sql.h"

#include <sqlite3.h>

#include <array>
#include <set>

namespace newsglass::store {
namespace {

constexpr int applicationId = 0x4E57474C; // "NWGL"

/// Entry n takes a workspace from format n to n + 1. A released entry never changes; docs/reference/workspace.md
/// explains them.
constexpr std::array migrations{R"sql(
CREATE TABLE dataset (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    summary TEXT NOT NULL
) STRICT;

CREATE TABLE articles (
    key INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    category TEXT NOT NULL,
    subcategory TEXT NOT NULL,
    title TEXT NOT NULL,
    lower_title TEXT NOT NULL,
    missing INTEGER NOT NULL,
    published INTEGER,
    first_shown INTEGER,
    last_shown INTEGER,
    url TEXT NOT NULL,
    entities TEXT NOT NULL,
    abstract TEXT NOT NULL,
    body TEXT NOT NULL
) STRICT;

CREATE TABLE impressions (
    key INTEGER PRIMARY KEY,
    split TEXT NOT NULL,
    id TEXT NOT NULL,
    reader TEXT NOT NULL,
    time INTEGER NOT NULL,
    role INTEGER NOT NULL,
    cold_article INTEGER NOT NULL,
    has_body INTEGER NOT NULL,
    history BLOB NOT NULL,
    history_times BLOB NOT NULL,
    candidates BLOB NOT NULL,
    clicked BLOB NOT NULL,
    planted TEXT,
    details TEXT,
    UNIQUE (id, split)
) STRICT;
CREATE INDEX impressions_by_split ON impressions (split);
CREATE INDEX impressions_by_reader ON impressions (reader, time);
CREATE INDEX impressions_by_role ON impressions (role, time);

CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    model TEXT NOT NULL,
    preset TEXT NOT NULL,
    seed INTEGER NOT NULL,
    settings TEXT NOT NULL,
    chosen TEXT NOT NULL DEFAULT '{}',
    device TEXT NOT NULL,
    started INTEGER NOT NULL,
    state TEXT NOT NULL DEFAULT 'training',
    failure TEXT NOT NULL DEFAULT '',
    epochs INTEGER NOT NULL DEFAULT 0,
    best_epoch INTEGER NOT NULL DEFAULT 0,
    seconds REAL NOT NULL DEFAULT 0,
    validation_auc REAL,
    auc REAL,
    mrr REAL,
    ndcg5 REAL,
    ndcg10 REAL,
    pinned INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE curves (
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    series TEXT NOT NULL,
    epoch REAL NOT NULL,
    value REAL NOT NULL
) STRICT;
CREATE INDEX curves_by_run ON curves (run);

CREATE TABLE health (
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    epoch INTEGER NOT NULL,
    scan TEXT NOT NULL,
    gradients TEXT NOT NULL,
    PRIMARY KEY (run, epoch)
) STRICT;

CREATE TABLE outcomes (
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    impression INTEGER NOT NULL REFERENCES impressions ON DELETE CASCADE,
    first_candidate INTEGER NOT NULL,
    best_click_rank INTEGER,
    PRIMARY KEY (impression, run)
) STRICT, WITHOUT ROWID;

CREATE TABLE blobs (
    run INTEGER REFERENCES runs ON DELETE CASCADE,
    name TEXT NOT NULL,
    chunk INTEGER NOT NULL,
    data BLOB NOT NULL,
    UNIQUE (run, name, chunk)
) STRICT;

CREATE TABLE sessions (
    name TEXT PRIMARY KEY,
    state TEXT NOT NULL
) STRICT;

CREATE TABLE other_system (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    file TEXT NOT NULL,
    split TEXT NOT NULL,
    auc REAL,
    mrr REAL,
    ndcg5 REAL,
    ndcg10 REAL
) STRICT;

CREATE TABLE other_ranks (
    impression INTEGER PRIMARY KEY REFERENCES impressions ON DELETE CASCADE,
    ranks BLOB NOT NULL
) STRICT;

CREATE TABLE agreements (
    run INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    system INTEGER NOT NULL REFERENCES other_system ON DELETE CASCADE,
    best_epoch INTEGER NOT NULL,
    tau REAL,
    impressions INTEGER NOT NULL
) STRICT;
)sql",
                                toFormat2, toFormat3};

bool isBlank(const SQLite::Database& database) {
    return sql::row(database, "SELECT count(*) FROM sqlite_schema").integer(0) == 0;
}

std::int64_t storedFormat(const SQLite::Database& database) {
    return sql::row(database, "PRAGMA user_version").integer(0);
}

/// Each entry's type and statement.
using Schema = std::set<std::pair<std::string, std::string>>;

/// A database's schema, without the tables that FTS5 makes for itself, whose wording is SQLite's to change.
Schema schemaOf(const SQLite::Database& database) {
    Schema schema;
    for (auto rows = sql::query(database, "SELECT lower(substr(type, 1, 7)), sql FROM sqlite_schema WHERE sql NOT NULL "
                                          "AND NOT (type = 'table' AND name GLOB 'headlines_*')");
         rows.step();) {
        schema.emplace(rows.text(0), rows.text(1));
    }
    return schema;
}

const Schema& schemaOfFormat(std::int64_t format) {
    static const std::vector<Schema> schemas = [] {
        SQLite::Database model(":memory:", SQLite::OPEN_READWRITE);
        std::vector<Schema> byFormat(1);
        for (const char* migration : migrations) {
            sql::exec(model, migration);
            byFormat.push_back(schemaOf(model));
        }
        return byFormat;
    }();
    return schemas.at(format);
}

/// Checks the schema. Extra tables, indices and views do no harm, as nothing of ours runs them; a trigger would run.
void checkSchema(const SQLite::Database& database, std::int64_t format) {
    const Schema& expected = schemaOfFormat(format);
    const Schema found = schemaOf(database);
    for (const auto& entry : expected) {
        if (!found.contains(entry)) {
            const std::string& text = entry.second;
            const std::size_t name = text.find(' ', text.starts_with("CREATE VIRTUAL") ? 15 : 7) + 1;
            damaged(database, "the " + entry.first + " " + text.substr(name, text.find_first_of(" (", name) - name) +
                                  " is missing or has been altered");
        }
    }
    if (std::ranges::any_of(found,
                            [&](const auto& entry) { return entry.first == "trigger" && !expected.contains(entry); })) {
        damaged(database, "it has a trigger that Newsglass did not make");
    }
}

/// Checks the keys' ranges: articles' keys are places in lists, and impressions' keys are added and subtracted.
void checkKeys(const SQLite::Database& database) {
    if (sql::row(database, "SELECT (SELECT min(key) FROM articles) <> 0 OR "
                           "(SELECT max(key) FROM articles) <> (SELECT count(*) FROM articles) - 1")
            .flag(0)) {
        damaged(database, "some of its articles are missing");
    }
    if (sql::row(database,
                 "SELECT (SELECT min(key) FROM impressions) < 0 OR (SELECT max(key) FROM impressions) > 1 << 40")
            .flag(0)) {
        damaged(database, "an impression has an impossible key");
    }
}

/// The format of a sound workspace, or 0 for a database without anything in it.
std::int64_t checkedFormat(SQLite::Database& database, const std::string& file) {
    const sql::Transaction snapshot(database, sql::Transaction::Read);
    if (isBlank(database)) {
        return 0;
    }
    const std::int64_t format = storedFormat(database);
    if (sql::row(database, "PRAGMA application_id").integer(0) != applicationId || format < 1) {
        throw Error(file + " is not a Newsglass workspace.");
    }
    if (format > std::ssize(migrations)) {
        throw Error(file + " has format " + std::to_string(format) +
                    ", from a newer Newsglass; this one reads up to format " + std::to_string(migrations.size()) + ".");
    }
    checkSchema(database, format);
    checkKeys(database);
    return format;
}

} // namespace

bool migrate(SQLite::Database& database, const std::string& file, bool create) {
    const std::int64_t format = checkedFormat(database, file);
    if (format == 0 && !create) {
        throw Error(file + " is not a Newsglass workspace: it is empty.");
    }
    if (sqlite3_db_readonly(database.getHandle(), "main") != 0 && format > 0) {
        return format == std::ssize(migrations);
    }
    if (format == 0) {
        sql::exec(database, "PRAGMA page_size = 16384"); // A large import writes and reads far fewer of them.
    }
    if (sql::row(database, "PRAGMA journal_mode").text(0) != "wal") {
        sql::exec(database, "PRAGMA journal_mode = WAL");
    }
    if (format == std::ssize(migrations)) {
        return true;
    }
    sql::Transaction transaction(database);
    // Read again under the lock: another process may have got there first.
    for (std::size_t step = isBlank(database) ? 0 : storedFormat(database); step < migrations.size(); ++step) {
        sql::exec(database, migrations[step]);
        if (step == 1) {
            indexHeadlines(database);
            indexImpressions(database);
        }
    }
    sql::exec(database, "PRAGMA application_id = " + std::to_string(applicationId));
    sql::exec(database, "PRAGMA user_version = " + std::to_string(migrations.size()));
    transaction.commit();
    return true;
}

} // namespace newsglass::store
