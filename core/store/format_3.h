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
ALTER TABLE runs ADD COLUMN imitates_served INTEGER NOT NULL DEFAULT 0;
ALTER TABLE runs ADD COLUMN served_tau REAL;
ALTER TABLE runs ADD COLUMN served_impressions INTEGER NOT NULL DEFAULT 0;
-- For a connected model: a random key, and a hash of its answers that tells when it has changed.
ALTER TABLE runs ADD COLUMN connection TEXT NOT NULL DEFAULT '';
ALTER TABLE runs ADD COLUMN answers TEXT NOT NULL DEFAULT '';
ALTER TABLE runs ADD COLUMN signals TEXT NOT NULL DEFAULT '';
ALTER TABLE runs ADD COLUMN content_auc REAL;
ALTER TABLE runs ADD COLUMN keeps_epochs INTEGER NOT NULL DEFAULT 0;
ALTER TABLE runs ADD COLUMN trial INTEGER NOT NULL DEFAULT 0;
UPDATE runs SET content_auc = auc;
UPDATE runs SET origin = 'imported' WHERE best_epoch > epochs;
UPDATE runs SET origin = 'kept', kept_from = -(id / 1000000) WHERE id < 0;

-- The settings that format 1 did not have, at the values that change nothing.
UPDATE runs SET settings = json_insert(settings, '$.word_start', '0', '$.word_updates', 'dense', '$.precision', 'fp32')
WHERE json_valid(settings);
UPDATE runs SET settings = json_insert(settings, '$.topic_prior', 'off') WHERE json_valid(settings) AND model = 'digat';
-- Likewise those that format 2 did not have.
UPDATE runs SET settings = json_insert(settings, '$.signals', 'off') WHERE json_valid(settings);
UPDATE runs SET settings = json_insert(settings, '$.skip_missing', 'off')
WHERE json_valid(settings) AND (model = 'deepvt' OR (model = 'gazrec' AND settings LIKE '%"backbone":"deepvt"%'));

INSERT OR IGNORE INTO runs (id, model, train_on, preset, seed, settings, device, started, state, best_epoch, test_on, origin)
SELECT *, 'quick', 0, '{}', '', 0, 'finished', 1, '', 'baseline'
FROM (VALUES (-1, 'category-share', '[]'), (-2, 'title-tfidf', '[]'), (-3, 'click-rate', '["train"]'),
    (-4, 'word-vectors', '[]'), (-5, 'recent-clicks', '[]'), (-6, 'language-model', '[]'));

CREATE TABLE value_names (
    field TEXT NOT NULL,
    code TEXT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (field, code)
) STRICT, WITHOUT ROWID;

-- Format 2 stored a view's options by their labels on screen. Controls that only mirrored an edit or the model go.
CREATE TABLE old_choices AS
SELECT state, json_extract(choice.value, '$[0]') AS control, json_extract(choice.value, '$[1]') AS label
FROM (SELECT state FROM bookmarks UNION SELECT state FROM session_cases),
    json_each(iif(json_valid(state), state, '{}'), '$.choices') AS choice
WHERE choice.type = 'array';

CREATE TABLE new_choices AS
WITH options (control, option) AS (VALUES
    ('Five models side by side', 'side-by-side'), ('Words or fields', 'unit'), ('Target', 'target'),
    ('Article', 'article'), ('Head', 'head'), ('Maps', 'maps'), ('Layer', 'layer'), ('Hide edges below', 'threshold'),
    ('Weights', 'weights'), ('Field', 'field'), ('Tint all words', 'tint-all'), ('Map of', 'map'),
    ('Projection', 'projection'), ('Vectors', 'vectors'), ('Cases', 'cases'), ('Metric', 'metric'),
    ('Compare with', 'against'), ('Comparison', 'comparison'), ('One pass or a scan', 'page'), ('Sample', 'sample')),
keys (label, value) AS (VALUES
    ('Off its rank', 'rank'), ('Below the rival', 'rival'), ('All fields', 'all'), ('Titles', 'title'),
    ('Abstracts', 'abstract'), ('nDCG@5', 'ndcg5'), ('nDCG@10', 'ndcg10'), ('Untrained start', 'untrained'),
    ('No interventions', 'unintervened')),
-- "1,000 dev impressions", "CAST quick, run 3 at epoch 2" and "news_edges 2 0" are read by their parts.
parts AS (SELECT *, substr(label, 1, instr(label, ' ') - 1) AS first, substr(label, instr(label, ' ') + 1) AS rest,
    CAST(substr(label, instr(label, ', run ') + 6) AS INTEGER) AS run,
    CAST(substr(label, instr(label, ' at epoch ') + 10) AS INTEGER) AS epoch,
    CAST(replace(label, ',', '') AS INTEGER) AS number FROM old_choices)
SELECT state, option, CASE
    WHEN option = 'article' AND label GLOB 'Candidate: *' THEN json_extract(state, '$.place.candidate')
    WHEN option = 'article' THEN coalesce(
        (SELECT id FROM articles WHERE title = label AND id = json_extract(state, '$.place.click')),
        (SELECT min(id) FROM articles WHERE title = label),
        nullif(json_extract(state, '$.place.click'), ''), json_extract(state, '$.place.word.article'))
    WHEN option = 'threshold' THEN printf('%.2f', number / 100.0)
    WHEN option = 'sample' THEN substr(rest, 1, length(rtrim(rest, 's')) - length(' impression')) || ':' ||
        iif(number <= 50, 50, iif(number <= 200, 200, 1000))
    WHEN label GLOB '*, run * at epoch *' THEN 'run-' || -(run * 1000000 + epoch)
    WHEN label GLOB '*, run *' THEN 'run-' || run
    ELSE coalesce(keys.value, replace(lower(label), 'out of the top ', 'top-')) END AS value
FROM parts JOIN options USING (control) LEFT JOIN keys USING (label)
UNION ALL SELECT state, 'tap', first || iif(rest GLOB '-*', '', '.' || CAST(rest AS INTEGER))
FROM parts WHERE control = 'Tap'
UNION ALL SELECT state, 'head', CAST(substr(rest, instr(rest, ' ')) + 1 AS TEXT) FROM parts WHERE control = 'Tap';

UPDATE bookmarks SET state = json_set(state, '$.choices', json(
    (SELECT json_group_array(json_array(option, value)) FROM new_choices WHERE state = bookmarks.state)))
WHERE state IN (SELECT state FROM old_choices);
UPDATE session_cases SET state = json_set(state, '$.choices', json(
    (SELECT json_group_array(json_array(option, value)) FROM new_choices WHERE state = session_cases.state)))
WHERE state IN (SELECT state FROM old_choices);
DROP TABLE old_choices;
DROP TABLE new_choices;
-- CAST's and DIGAT's tabs drew attention alone, and a bookmark's note speaks of that.
UPDATE bookmarks SET state = json_insert(json_insert(state, '$.choices', json('[]')), '$.choices[#]', json('["quantity", "attention"]'))
WHERE json_valid(state) AND json_extract(state, '$.showsWhy') = 0
    AND json_extract(state, '$.showsInternals') IS NOT 1 AND json_extract(state, '$.model') IN ('cast', 'digat');

-- A bookmark may be about no impression.
ALTER TABLE bookmarks ADD COLUMN about INTEGER REFERENCES impressions ON DELETE CASCADE;
UPDATE bookmarks SET about = impression;
ALTER TABLE bookmarks DROP COLUMN impression;
ALTER TABLE bookmarks RENAME COLUMN about TO impression;

ALTER TABLE articles ADD COLUMN other_columns TEXT NOT NULL DEFAULT '{}';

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
