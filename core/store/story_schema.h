#pragma once

namespace newsglass::store {

/// A part of the step from format 1 to format 2. Once released, it never changes.
///
/// What a session holds about an impression leaves its JSON for rows of its own, which go when the impression does.
inline constexpr const char* storySchema = R"sql(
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
