#include "core/store/search_index.h"

#include "core/store/dataset_store.h"
#include "core/store/impression_rows.h"

#include <algorithm>
#include <numeric>

namespace newsglass::store {
namespace {

/// The segments filled together. The more, the closer their rows lie in the table, and the more memory they take.
constexpr std::size_t segmentsAtOnce = 16;

struct Segment {
    std::vector<ImpressionKey> impressions;
    std::vector<Time> times;
    std::vector<std::uint8_t> traits;
    std::vector<ArticleIndex> candidates;                      ///< The candidates of all its impressions.
    std::vector<std::pair<SegmentPlace, std::size_t>> lengths; ///< Each impression's place and candidate count.
};

/// Reads the traits and the candidates, in the table's own order.
void fill(const SQLite::Database& database, std::span<Segment> segments, const Progress& progress) {
    std::vector<std::tuple<ImpressionKey, Segment*, SegmentPlace>> wanted;
    for (Segment& segment : segments) {
        segment.traits.resize(segment.impressions.size());
        for (std::size_t place = 0; place < segment.impressions.size(); ++place) {
            wanted.emplace_back(segment.impressions[place], &segment, place);
        }
    }
    std::ranges::sort(wanted, {}, [](const auto& entry) { return std::get<0>(entry); });
    sql::Statement row(database,
                       selectWithLastArticle +
                           "length(history) = 0, cold_article, has_body, candidates FROM impressions WHERE key = ?");
    for (const auto& [key, segment, place] : wanted) {
        progress.check();
        row.with(key).step();
        const auto trait = [&](int column, Trait bit) { return row.flag(column) ? bit : 0; };
        segment->traits[place] = trait(1, ColdReader) | trait(2, ColdArticle) | trait(3, HasBody);
        const auto candidates = articlesIn(row, 4);
        segment->candidates.insert(segment->candidates.end(), candidates.begin(), candidates.end());
        segment->lengths.emplace_back(place, candidates.size());
    }
}

void write(SQLite::Database& database, std::int64_t number, const Segment& segment, std::size_t articles) {
    // A counting sort by article, after which each offset has moved on to its article's end.
    std::vector<std::size_t> offsets(articles + 1);
    for (const ArticleIndex candidate : segment.candidates) {
        ++offsets.at(candidate + 1);
    }
    std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
    std::vector<SegmentPlace> places(segment.candidates.size());
    for (auto candidate = segment.candidates.begin(); const auto& [place, length] : segment.lengths) {
        for (std::size_t i = 0; i < length; ++i) {
            places[offsets[*candidate++]++] = place;
        }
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
    sql::query(database, "INSERT INTO segments VALUES (?, ?, ?, ?, ?, ?, ?)", number, earliest, latest,
               sql::blob(shown), sql::blob(segment.traits), sql::blob(segment.impressions), sql::blob(segment.times))
        .exec();
}

} // namespace

void indexHeadlines(SQLite::Database& database) {
    sql::exec(database, "INSERT INTO headlines (headlines) VALUES ('rebuild')");
}

void indexImpressions(SQLite::Database& database, const Progress& progress, std::size_t segmentSize) {
    sql::exec(database, "DELETE FROM segments; DELETE FROM showings");
    const std::size_t articles = articleCount(database);
    const auto impressions = static_cast<double>(sql::row(database, "SELECT max(key) FROM impressions").integer(0));
    auto listed = sql::query(database, "SELECT key, time FROM impressions ORDER BY role, time, reader, id, split");
    std::int64_t written = 0;
    for (bool more = listed.step(); more;) {
        progress.report("Indexing the impressions", static_cast<double>(written * segmentSize) / impressions);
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
            write(database, written++, segment, articles);
        }
    }
}

std::vector<ArticleIndex> headlinesWith(const SQLite::Database& database, const std::string& part) {
    const auto characters = std::ranges::count_if(part, [](unsigned char byte) { return (byte & 0xC0) != 0x80; });
    // Trigrams cannot find less than three characters, and FTS5 would end its query at a zero byte.
    if (characters < 3 || part.find('\0') != std::string::npos) {
        return sql::column<ArticleIndex>(sql::query(
            database, "SELECT key FROM articles INDEXED BY articles_by_title WHERE instr(lower_title, ?)", part));
    }
    std::vector<ArticleIndex> found;
    for (auto rows = sql::query(database,
                                selectWithLastArticle +
                                    R"(rowid FROM headlines WHERE headlines MATCH '"' || replace(?, '"', '""') || '"')",
                                part);
         rows.step();) {
        if (rows.integer(1) < 0 || rows.integer(1) > rows.integer(0)) {
            damaged(database, "its index of headlines refers to an article that it does not hold");
        }
        found.push_back(static_cast<ArticleIndex>(rows.integer(1)));
    }
    return found;
}

} // namespace newsglass::store
