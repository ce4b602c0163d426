#include "core/store/search_index.h"

#include "core/store/dataset_store.h"
#include "core/store/impression_rows.h"

#include <algorithm>
#include <numeric>

namespace newsglass::store {
namespace {

/// The segments filled together. The more, the closer their rows lie in the table, and the more memory they take.
constexpr std::size_t segmentsAtOnce = 8;
/// The empty segments that follow the held-out impressions.
constexpr std::int64_t spareSegments = 256;
/// Added impressions join the segment before them unless that is fuller than one part in so many.
constexpr std::size_t joinedPart = 8;

const std::string selectListed = "SELECT key, time FROM impressions ";
const std::string inListedOrder = " ORDER BY role, time, reader, id, split";
const std::string selectIndexed =
    selectWithLastArticle + "length(history) = 0, cold_article, has_body, candidates FROM impressions WHERE key = ?";

struct Segment {
    std::vector<ImpressionKey> impressions;
    std::vector<Time> times;
    std::vector<std::uint8_t> traits;
    std::vector<std::pair<ArticleIndex, SegmentPlace>> showings; ///< In no order.
};

/// Takes an impression's traits and candidates from a row of `selectIndexed`.
void take(const sql::Statement& row, Segment& segment, std::size_t place) {
    const auto trait = [&](int column, Trait bit) { return row.flag(column) ? bit : 0; };
    segment.traits.resize(segment.impressions.size());
    segment.traits[place] = trait(1, ColdReader) | trait(2, ColdArticle) | trait(3, HasBody);
    for (const ArticleIndex candidate : articlesIn(row, 4)) {
        segment.showings.emplace_back(candidate, place);
    }
}

/// Reads the traits and the candidates, in the table's own order.
void fill(const SQLite::Database& database, std::span<Segment> segments, const Progress& progress) {
    std::vector<std::tuple<ImpressionKey, Segment*, SegmentPlace>> wanted;
    for (Segment& segment : segments) {
        for (std::size_t place = 0; place < segment.impressions.size(); ++place) {
            wanted.emplace_back(segment.impressions[place], &segment, place);
        }
    }
    std::ranges::sort(wanted, {}, [](const auto& entry) { return std::get<0>(entry); });
    sql::Statement row(database, selectIndexed);
    for (const auto& [key, segment, place] : wanted) {
        progress.check();
        row.with(key).step();
        take(row, *segment, place);
    }
}

/// Makes the segments from `first` to before `end` empty ones.
void clear(SQLite::Database& database, std::int64_t first, std::int64_t end) {
    sql::query(database, "DELETE FROM showings WHERE segment_and_article >= ? AND segment_and_article < ?",
               showingKey(first, 0), showingKey(end, 0))
        .exec();
    sql::Statement insert(database, "INSERT OR REPLACE INTO segments VALUES (?, 0, 0, x'', x'', x'', x'')");
    for (std::int64_t number = first; number < end; ++number) {
        insert.with(number).exec();
    }
}

/// Writes a segment that has impressions, where there is none or an empty one.
void write(SQLite::Database& database, std::int64_t number, const Segment& segment, std::size_t articles) {
    // A counting sort by article, after which each offset has moved on to its article's end.
    std::vector<std::size_t> offsets(articles + 1);
    for (const auto& [article, place] : segment.showings) {
        ++offsets.at(article + 1);
    }
    std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
    std::vector<SegmentPlace> places(segment.showings.size());
    for (const auto& [article, place] : segment.showings) {
        places[offsets[article]++] = place;
    }

    std::vector<ArticleIndex> shown;
    sql::Statement insert(database, "INSERT INTO showings VALUES (?, ?)");
    for (std::size_t article = 0, first = 0; article < articles; first = offsets[article++]) {
        if (const auto own = std::span(places).subspan(first, offsets[article] - first); !own.empty()) {
            shown.push_back(static_cast<ArticleIndex>(article));
            insert.with(showingKey(number, shown.back()), sql::blob(own)).exec();
        }
    }
    const auto [earliest, latest] = std::ranges::minmax(segment.times);
    sql::query(database, "INSERT OR REPLACE INTO segments VALUES (?, ?, ?, ?, ?, ?, ?)", number, earliest, latest,
               sql::blob(shown), sql::blob(segment.traits), sql::blob(segment.impressions), sql::blob(segment.times))
        .exec();
}

/// Writes the rows of a `selectListed` as the segments from `number` on, and returns the number after them.
/// `report` is told how many impressions each batch of segments has.
std::int64_t layOut(SQLite::Database& database, sql::Statement listed, std::int64_t number, std::size_t segmentSize,
                    const Progress& progress, const std::function<void(std::size_t)>& report) {
    const std::size_t articles = articleCount(database);
    for (bool more = listed.step(); more;) {
        std::vector<Segment> segments;
        while (more && segments.size() < segmentsAtOnce) {
            for (Segment& segment = segments.emplace_back(); more && segment.times.size() < segmentSize;
                 more = listed.step()) {
                segment.impressions.push_back(listed.integer(0));
                segment.times.push_back(listed.time(1));
            }
        }
        fill(database, segments, progress);
        for (const Segment& segment : segments) {
            write(database, number++, segment, articles);
            report(segment.times.size());
        }
    }
    return number;
}

/// Writes a segment again from its own rows, reading only the changed impressions.
void rewrite(SQLite::Database& database, std::int64_t number, const ChangedImpressions& changed) {
    Segment segment;
    std::vector<std::optional<SegmentPlace>> movedTo; // For the unchanged impressions.
    {
        const auto old = sql::row(database, "SELECT impressions, times, traits FROM segments WHERE number = ?", number);
        const auto keys = old.list<ImpressionKey>(0);
        const auto times = old.list<Time>(1);
        const auto traits = old.list<std::uint8_t>(2);
        old.require(times.size() == keys.size(), 1);
        old.require(traits.size() == keys.size() && traits.size() <= fullSegment, 2);
        movedTo.resize(keys.size());
        sql::Statement row(database, selectIndexed);
        for (std::size_t place = 0; place < keys.size(); ++place) {
            const bool same = !changed.contains(keys[place]);
            if (!same && !row.with(keys[place]).step()) {
                continue;
            }
            const std::size_t now = segment.impressions.size();
            segment.impressions.push_back(keys[place]);
            segment.times.push_back(times[place]);
            segment.traits.push_back(traits[place]);
            if (same) {
                movedTo[place] = now;
            } else {
                take(row, segment, now);
            }
        }
    }
    const std::int64_t articles = articleCount(database);
    for (auto rows = sql::query(database,
                                "SELECT segment_and_article - ?1 AS article, places FROM showings "
                                "WHERE segment_and_article >= ?1 AND segment_and_article < ?2",
                                showingKey(number, 0), showingKey(number + 1, 0));
         rows.step();) {
        const ArticleIndex article = rows.integer(0, 0, static_cast<int>(articles - 1));
        for (const SegmentPlace place : rows.list<SegmentPlace>(1)) {
            if (place >= movedTo.size()) {
                rows.require(false, 1);
            } else if (const auto now = movedTo[place]) {
                segment.showings.emplace_back(article, *now);
            }
        }
    }
    clear(database, number, number + 1);
    if (!segment.impressions.empty()) {
        write(database, number, segment, articles);
    }
}

/// A segment that has impressions.
struct Extent {
    std::int64_t number = 0;
    std::size_t size = 0;
    Time first;
    Time last;
};

std::vector<Extent> extentsIn(const SQLite::Database& database) {
    std::vector<Extent> extents;
    for (auto rows = sql::query(database, "SELECT number, length(traits) AS traits, first_time, last_time "
                                          "FROM segments WHERE length(traits) > 0 ORDER BY number");
         rows.step();) {
        constexpr int mostSegments = 1 << 24;
        extents.push_back({rows.integer(0, 0, mostSegments), static_cast<std::size_t>(rows.integer(1, 1, fullSegment)),
                           rows.time(2), rows.time(3)});
    }
    return extents;
}

std::vector<ImpressionKey> keysIn(const SQLite::Database& database, const Extent& extent) {
    const auto row = sql::row(database, "SELECT impressions FROM segments WHERE number = ?", extent.number);
    auto keys = row.list<ImpressionKey>(0);
    row.require(keys.size() == extent.size, 0);
    return keys;
}

} // namespace

void indexImpressions(SQLite::Database& database, const Progress& progress, std::size_t segmentSize) {
    sql::exec(database, "DELETE FROM segments; DELETE FROM showings");
    const auto impressions = static_cast<double>(sql::row(database, "SELECT max(key) FROM impressions").integer(0));
    double done = 0;
    const auto report = [&](std::size_t more) {
        done += static_cast<double>(more);
        progress.report("Indexing the impressions", done / std::max({impressions, done, 1.0}));
    };
    report(0);
    const auto withRole = [&](const std::string& comparison) {
        return sql::query(database, selectListed + "WHERE role " + comparison + " ?" + inListedOrder, Role::HeldOut);
    };
    const std::int64_t spare = layOut(database, withRole("="), 0, segmentSize, progress, report);
    clear(database, spare, spare + spareSegments);
    layOut(database, withRole(">"), spare + spareSegments, segmentSize, progress, report);
}

void reindexChanged(SQLite::Database& database, const ChangedImpressions& changed, const Progress& progress) {
    std::set<Time> times;
    for (const auto& [key, time] : changed) {
        times.insert(time);
    }
    for (const Extent& extent : extentsIn(database)) {
        progress.check();
        if (const auto next = times.lower_bound(extent.first);
            next != times.end() && *next <= extent.last &&
            std::ranges::any_of(keysIn(database, extent), [&](ImpressionKey key) { return changed.contains(key); })) {
            rewrite(database, extent.number, changed);
        }
    }
}

void indexAdded(SQLite::Database& database, ImpressionKey last, const Progress& progress, std::size_t segmentSize) {
    const auto [added, earliest] = [&] {
        const auto row =
            sql::row(database, "SELECT count(*), min(time) FROM impressions NOT INDEXED WHERE key > ?", last);
        return std::pair(row.integer(0), row.time(1));
    }();
    if (added == 0) {
        return;
    }
    std::vector<Extent> kept = extentsIn(database);
    const auto others = std::ranges::partition_point(kept, [&](const Extent& extent) {
        return sql::row(database, "SELECT role = ? FROM impressions WHERE key = ?", Role::HeldOut,
                        keysIn(database, extent).front())
            .flag(0);
    });
    const std::int64_t room =
        others == kept.end() ? sql::row(database, "SELECT count(*) FROM segments").integer(0) : others->number;
    kept.erase(others, kept.end());
    const std::int64_t used = kept.empty() ? 0 : kept.back().number + 1;
    std::size_t impressions = added;
    for (; !kept.empty() && (kept.back().last >= earliest || kept.back().size * joinedPart < segmentSize);
         kept.pop_back()) {
        impressions += kept.back().size;
    }
    const std::int64_t first = kept.empty() ? 0 : kept.back().number + 1;
    if (first + static_cast<std::int64_t>((impressions + segmentSize - 1) / segmentSize) > room) {
        indexImpressions(database, progress, segmentSize);
        return;
    }
    clear(database, first, used);
    const std::string heldOut = selectListed + "WHERE role = ?1";
    sql::Statement listed = kept.empty()
                                ? sql::query(database, heldOut + inListedOrder, Role::HeldOut)
                                : sql::query(database,
                                             heldOut +
                                                 " AND time >= ?2 AND (+time, reader, id, split) > "
                                                 "(SELECT time, reader, id, split FROM impressions WHERE key = ?3)" +
                                                 inListedOrder,
                                             Role::HeldOut, kept.back().last, keysIn(database, kept.back()).back());
    std::size_t done = 0;
    layOut(database, std::move(listed), first, segmentSize, progress, [&](std::size_t more) {
        progress.report("Indexing the impressions",
                        static_cast<double>(done += more) / static_cast<double>(impressions));
    });
}

std::map<ArticleIndex, Showings> showingsOf(const SQLite::Database& database, const std::set<ArticleIndex>& articles) {
    std::map<ArticleIndex, Showings> found;
    for (const ArticleIndex article : articles) {
        found.try_emplace(article);
    }
    sql::Statement row(database, "SELECT places FROM showings WHERE segment_and_article = ?");
    for (const Extent& extent : extentsIn(database)) {
        std::vector<Time> times;
        for (auto& [article, shown] : found) {
            if (!row.with(showingKey(extent.number, article)).step()) {
                continue;
            }
            if (times.empty()) {
                times = sql::row(database, "SELECT times FROM segments WHERE number = ?", extent.number).list<Time>(0);
            }
            const auto places = row.list<SegmentPlace>(0);
            row.require(!places.empty() && std::ranges::max(places) < times.size(), 0);
            shown.count += std::ssize(places);
            for (const SegmentPlace place : places) {
                shown.first = std::min(shown.first.value_or(times[place]), times[place]);
                shown.last = std::max(shown.last.value_or(times[place]), times[place]);
            }
        }
    }
    return found;
}

} // namespace newsglass::store
