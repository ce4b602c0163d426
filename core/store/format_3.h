#pragma once

namespace newsglass::store {

/// The step from format 2 to format 3. Once released, it never changes.
inline constexpr const char* toFormat3 = R"sql(
-- Runs and names.
ALTER TABLE runs ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE runs ADD COLUMN train_on TEXT NOT NULL DEFAULT '["train"]';
ALTER TABLE runs ADD COLUMN test_on TEXT NOT NULL DEFAULT 'dev';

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
)sql";

} // namespace newsglass::store
