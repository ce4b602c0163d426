#pragma once

namespace newsglass::store {

/// The step from format 2 to format 3. Once released, it never changes.
inline constexpr const char* toFormat3 = R"sql(
-- Results that owe nothing to the order of a file's rows.
CREATE INDEX impressions_by_time ON impressions (split, time, reader, id);

DROP TABLE overview_standings;
CREATE TABLE overview_standings (
    split TEXT NOT NULL,
    contender TEXT NOT NULL,
    chunk INTEGER NOT NULL,
    version INTEGER NOT NULL,
    run INTEGER REFERENCES runs ON DELETE CASCADE,
    system INTEGER REFERENCES other_system ON DELETE CASCADE,
    outcomes BLOB NOT NULL,
    UNIQUE (split, contender, chunk)
) STRICT;

CREATE TABLE outdated_metrics (
    run INTEGER REFERENCES runs ON DELETE CASCADE,
    system INTEGER REFERENCES other_system ON DELETE CASCADE
) STRICT;
-- A story's excerpt has runs without outcomes, and too few impressions to measure or audit them again.
INSERT INTO outdated_metrics (run) SELECT DISTINCT run FROM outcomes;
INSERT INTO outdated_metrics (system) SELECT id FROM other_system;
DELETE FROM verdicts WHERE EXISTS (SELECT 1 FROM outcomes);
DELETE FROM overview_reasons;
DELETE FROM agreements;
DELETE FROM blobs WHERE name = 'gazrec_cases';
UPDATE blobs SET name = 'derived/gazrec_maps' WHERE name = 'gazrec_maps';

-- Runs and names.
ALTER TABLE runs ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE runs ADD COLUMN train_on TEXT NOT NULL DEFAULT '["train"]';
ALTER TABLE runs ADD COLUMN test_on TEXT NOT NULL DEFAULT 'dev';

ALTER TABLE runs ADD COLUMN origin TEXT NOT NULL DEFAULT 'trained';
ALTER TABLE runs ADD COLUMN kept_from INTEGER NOT NULL DEFAULT 0;
UPDATE runs SET origin = 'imported' WHERE best_epoch > epochs;
UPDATE runs SET origin = 'kept', kept_from = -(id / 1000000) WHERE id < 0;

-- The settings that format 1 did not have, at the values that change nothing.
UPDATE runs SET settings = json_insert(settings, '$.word_start', '0', '$.word_updates', 'dense', '$.precision', 'fp32')
WHERE json_valid(settings);
UPDATE runs SET settings = json_insert(settings, '$.topic_prior', 'off') WHERE json_valid(settings) AND model = 'digat';

INSERT OR IGNORE INTO runs (id, model, train_on, preset, seed, settings, device, started, state, best_epoch, test_on, origin)
SELECT *, 'quick', 0, '{}', '', 0, 'finished', 1, '', 'baseline'
FROM (VALUES (-1, 'category-share', '[]'), (-2, 'title-tfidf', '[]'), (-3, 'click-rate', '["train"]'));

CREATE TABLE value_names (
    field TEXT NOT NULL,
    code TEXT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (field, code)
) STRICT, WITHOUT ROWID;

-- What a log that is added later goes on from.
CREATE TABLE clicks (
    reader TEXT PRIMARY KEY,
    articles BLOB NOT NULL,
    times BLOB NOT NULL
) STRICT;

CREATE TABLE unknown_clicks (
    article TEXT NOT NULL,
    reader TEXT NOT NULL,
    time INTEGER NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (article, reader, time)
) STRICT, WITHOUT ROWID;

-- How the latest log was read, and what became of its rows.
CREATE TABLE latest_import (
    one INTEGER PRIMARY KEY CHECK (one = 1),
    recipe TEXT NOT NULL,
    ledger TEXT NOT NULL
) STRICT;

-- Format 2 kept the log's zone only in a note.
UPDATE dataset SET summary = json_set(summary, '$.zone', zones.name, zones.place, zones.sentence || zones.name || '.')
FROM (SELECT fullkey AS place, substr(value, 1, 45) AS sentence, substr(value, 46, length(value) - 68) AS name
      FROM dataset, json_each(iif(json_valid(summary), summary, '{}'), '$.notes')
      WHERE value GLOB 'Times that state no zone were taken to be in *. All are shown in UTC.' LIMIT 1) AS zones
WHERE zones.name <> 'UTC';

-- What no output may replace. Of the files that were imported before, only some names are known.
CREATE TABLE imported_files (
    size INTEGER,
    checksum INTEGER,
    name TEXT,
    UNIQUE (size, checksum)
) STRICT;
INSERT INTO imported_files (name)
    SELECT json_extract(summary, '$.vectors.file') FROM dataset WHERE json_valid(summary)
    UNION SELECT file FROM other_system;
DELETE FROM imported_files WHERE coalesce(name, '') = '';

CREATE TABLE erasures (
    reader_hash TEXT PRIMARY KEY,
    time INTEGER NOT NULL,
    scrubbed INTEGER NOT NULL
) STRICT;
)sql";

} // namespace newsglass::store
