#include "core/store/schema.h"

#include "core/store/format_2.h"
#include "core/store/search_index.h"
#include "core/store/sql.h"

#include <array>

namespace newsglass::store {
namespace {

constexpr int applicationId = 0x4E57474C; // "NWGL"

/// Entry n takes a workspace from format n to n + 1. A released entry never changes; docs/workspace.md explains them.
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
                                toFormat2};

int number(SQLite::Database& database, const char* text) {
    return database.execAndGet(text).getInt();
}

} // namespace

void migrate(SQLite::Database& database, const std::string& file, bool create) {
    const bool blank = number(database, "SELECT count(*) FROM sqlite_schema") == 0;
    if (number(database, "PRAGMA application_id") != applicationId && !(create && blank)) {
        throw Error(file + " is not a Newsglass workspace.");
    }
    const int format = number(database, "PRAGMA user_version");
    if (format < 0 || format > std::ssize(migrations)) {
        throw Error(file + " has format " + std::to_string(format) +
                    ", from a newer Newsglass; this one reads up to format " + std::to_string(migrations.size()) + ".");
    }
    if (blank) {
        database.exec("PRAGMA page_size = 16384"); // A large import writes and reads far fewer of them.
    }
    if (database.execAndGet("PRAGMA journal_mode").getString() != "wal") {
        database.exec("PRAGMA journal_mode = WAL");
    }
    if (format == std::ssize(migrations)) {
        return;
    }
    SQLite::Transaction transaction = sql::write(database);
    // Read again under the lock: another process may have got there first.
    for (std::size_t step = number(database, "PRAGMA user_version"); step < migrations.size(); ++step) {
        database.exec(migrations[step]);
        if (step == 1) {
            indexHeadlines(database);
            indexImpressions(database);
        }
    }
    database.exec("PRAGMA application_id = " + std::to_string(applicationId));
    database.exec("PRAGMA user_version = " + std::to_string(migrations.size()));
    transaction.commit();
}

} // namespace newsglass::store
