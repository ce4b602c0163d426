#pragma once

#include "core/store/workspace.h"

#include <map>
#include <set>

/// The indices behind the search. Whoever changes articles or impressions updates them, in the same transaction.
///
/// Impressions are listed by role and then time, and that list is cut into *segments*. A segment's row has each
/// impression's key, time and traits, and `showings` says at which of its places each article is a candidate. Segments
/// are numbered without gaps and need not be full. Empty ones follow the held-out impressions, as room for later logs.
namespace newsglass::store {

using SegmentPlace = std::uint16_t;
inline constexpr std::size_t fullSegment = std::size_t{1} << 16;

/// The bits of an impression's traits.
enum Trait : std::uint8_t { ColdReader = 1, ColdArticle = 2, HasBody = 4 };

inline std::int64_t showingKey(std::int64_t segment, ArticleIndex article) {
    return segment << 32 | article;
}

void indexHeadlines(SQLite::Database& database);
/// Indexes the headlines of these articles, which are new or were missing.
void indexHeadlines(SQLite::Database& database, std::span<const ArticleIndex> articles);

/// Indexes all impressions anew.
void indexImpressions(SQLite::Database& database, const Progress& progress = {}, std::size_t segmentSize = fullSegment);

/// Indexed impressions that have been rewritten or deleted, each with its time.
using ChangedImpressions = std::map<ImpressionKey, Time>;
/// Rewrites the segments that hold these impressions.
void reindexChanged(SQLite::Database& database, const ChangedImpressions& changed, const Progress& progress = {});
/// Indexes the impressions with keys above `last`, which must be held out. The held-out ones that come later in time
/// are indexed again, and once the empty segments have run out, all are.
void indexAdded(SQLite::Database& database, ImpressionKey last, const Progress& progress = {},
                std::size_t segmentSize = fullSegment);

struct Showings {
    std::int64_t count = 0;
    std::optional<Time> first;
    std::optional<Time> last;
};

/// How often and when each of these articles is a candidate of the indexed impressions.
std::map<ArticleIndex, Showings> showingsOf(const SQLite::Database& database, const std::set<ArticleIndex>& articles);

/// The articles whose lower-cased headline holds `part`, in no order.
std::vector<ArticleIndex> headlinesWith(const SQLite::Database& database, const std::string& part);

} // namespace newsglass::store
