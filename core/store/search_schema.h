#pragma once

namespace newsglass::store {

/// A part of the step from format 1 to format 2. Once released, it never changes.
inline constexpr const char* searchSchema = R"sql(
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
)sql";

} // namespace newsglass::store
