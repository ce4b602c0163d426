#pragma once

namespace newsglass::store {

/// The step from format 1 to format 2, after which the search's indices are filled. Once released, it never changes.
inline constexpr const char* toFormat2 = R"sql(
CREATE VIRTUAL TABLE headlines USING fts5(
    lower_title, content = articles, content_rowid = key, columnsize = 0, tokenize = 'trigram case_sensitive 1'
);
CREATE INDEX articles_by_title ON articles (lower_title);
CREATE INDEX articles_by_showing ON articles (last_shown, first_shown, published, missing);

CREATE TABLE segments (
    number INTEGER PRIMARY KEY,
    first_time INTEGER NOT NULL,
    last_time INTEGER NOT NULL,
    articles BLOB NOT NULL,
    traits BLOB NOT NULL,
    impressions BLOB NOT NULL,
    times BLOB NOT NULL
) STRICT;

CREATE TABLE showings (
    segment_and_article INTEGER PRIMARY KEY,
    places BLOB NOT NULL
) STRICT;

CREATE TABLE overview_standings (
    split TEXT NOT NULL,
    contender TEXT NOT NULL,
    version INTEGER NOT NULL,
    run INTEGER REFERENCES runs ON DELETE CASCADE,
    system INTEGER REFERENCES other_system ON DELETE CASCADE,
    outcomes BLOB NOT NULL,
    UNIQUE (split, contender)
) STRICT;

CREATE TABLE overview_reasons (
    impression INTEGER NOT NULL REFERENCES impressions ON DELETE CASCADE,
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    candidate INTEGER NOT NULL,
    reasons BLOB NOT NULL,
    UNIQUE (impression, run, candidate)
) STRICT;

CREATE TABLE overview_filters (
    name TEXT NOT NULL,
    facet TEXT NOT NULL,
    value TEXT NOT NULL
) STRICT;

CREATE TRIGGER overview_follows_weights AFTER UPDATE OF best_epoch ON runs WHEN old.best_epoch <> new.best_epoch BEGIN
    DELETE FROM overview_standings WHERE run = new.id;
    DELETE FROM overview_reasons WHERE run = new.id;
END;

-- Whatever changes the data writes its summary afresh.
CREATE TRIGGER overview_follows_new_data AFTER INSERT ON dataset BEGIN
    DELETE FROM overview_standings;
    DELETE FROM overview_reasons;
END;

CREATE TRIGGER overview_follows_changed_data AFTER UPDATE ON dataset BEGIN
    DELETE FROM overview_standings;
    DELETE FROM overview_reasons;
END;

CREATE TABLE window_state (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    session TEXT NOT NULL,
    pseudonyms INTEGER NOT NULL,
    secret BLOB NOT NULL
) STRICT;
INSERT INTO window_state VALUES (1, 'Main', 0, randomblob(32));

CREATE TABLE session_cases (
    session TEXT NOT NULL,
    impression INTEGER NOT NULL REFERENCES impressions ON DELETE CASCADE,
    state TEXT NOT NULL,
    PRIMARY KEY (impression, session)
) STRICT;

CREATE TABLE bookmarks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    session TEXT NOT NULL,
    position INTEGER NOT NULL,
    impression INTEGER NOT NULL REFERENCES impressions ON DELETE CASCADE,
    title TEXT NOT NULL,
    note TEXT NOT NULL,
    state TEXT NOT NULL
) STRICT;

CREATE TABLE bookmark_runs (
    bookmark INTEGER NOT NULL REFERENCES bookmarks ON DELETE CASCADE,
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    PRIMARY KEY (bookmark, run)
) STRICT;

CREATE TABLE verdicts (
    run INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    best_epoch INTEGER NOT NULL,
    impressions INTEGER NOT NULL,
    sentence TEXT NOT NULL
) STRICT;

-- What a session holds about an impression leaves its JSON for rows of its own, which go when the impression does.
UPDATE OR IGNORE sessions SET name = 'Main' WHERE name = 'window';
UPDATE sessions SET state = '{}' WHERE NOT json_valid(state);
INSERT OR IGNORE INTO session_cases
    SELECT name, impressions.key, json_object('edits', json(edit.value))
    FROM sessions, json_each(state, '$.edits') AS edit, impressions
    WHERE edit.type = 'object' AND impressions.key = json_extract(iif(edit.type = 'object', edit.value, '{}'), '$.impression');
INSERT INTO session_cases
    SELECT name, key, json_object('place', json_extract(sessions.state, '$.place'))
    FROM sessions, impressions WHERE key = json_extract(sessions.state, '$.place.impression')
    ON CONFLICT DO UPDATE SET state = json_patch(state, excluded.state);
UPDATE sessions SET state = json_remove(state, '$.edits', '$.place');
)sql";

} // namespace newsglass::store
