#pragma once

namespace newsglass::store {

/// A part of the step from format 1 to format 2. Once released, it never changes.
inline constexpr const char* overviewSchema = R"sql(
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
)sql";

} // namespace newsglass::store
