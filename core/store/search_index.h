#pragma once

#include "core/store/workspace.h"

/// The indices behind the search. Whoever changes articles or impressions makes them anew, in the same transaction.
///
/// Impressions are listed by role and then time, and that list is cut into *segments*. A segment's row has each
/// impression's key, time and traits, and `showings` says at which of its places each article is a candidate.
namespace newsglass::store {

using SegmentPlace = std::uint16_t;
inline constexpr std::size_t fullSegment = std::size_t{1} << 16;

/// The bits of an impression's traits.
enum Trait : std::uint8_t { ColdReader = 1, ColdArticle = 2, HasBody = 4 };

inline std::int64_t showingKey(std::int64_t segment, ArticleIndex article) {
    return segment << 32 | article;
}

void indexHeadlines(SQLite::Database& database);
void indexImpressions(SQLite::Database& database, const Progress& progress = {}, std::size_t segmentSize = fullSegment);

/// The articles whose lower-cased headline holds `part`, in no order.
std::vector<ArticleIndex> headlinesWith(const SQLite::Database& database, const std::string& part);

} // namespace newsglass::store
