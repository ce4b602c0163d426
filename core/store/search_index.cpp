#include "core/store/search_index.h"

#include "core/store/sql.h"

#include <algorithm>
#include <numeric>

namespace newsglass::store {
namespace {

/// The more are filled together, the closer their rows lie in the table, and the more memory they take.
constexpr std::size_t segmentsAtOnce = 16;

struct Segment {
    std::vector<ImpressionKey> impressions;
    std::vector<Time> times;
    std::vector<std::uint8_t> traits;
    std::vector<ArticleIndex> candidates;                      ///< Of all its impressions.
    std::vector<std::pair<SegmentPlace, std::size_t>> lengths; ///< Whose they are, and how many, in that order.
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
    SQLite::Statement row(
        database, "SELECT length(history) = 0, cold_article, has_body, candidates FROM impressions WHERE key = ?");
    for (const auto& [key, segment, place] : wanted) {
        progress.check();
        sql::with(row, key).executeStep();
        const auto trait = [&](int column, Trait bit) { return row.getColumn(column).getInt() != 0 ? bit : 0; };
        segment->traits[place] = trait(0, ColdReader) | trait(1, ColdArticle) | trait(2, HasBody);
        const auto candidates = sql::list<ArticleIndex>(row.getColumn(3));
        segment->candidates.insert(segment->candidates.end(), candidates.begin(), candidates.end());
        segment->lengths.emplace_back(place, candidates.size());
    }
}

void write(SQLite::Database& database, std::int64_t number, const Segment& segment, std::size_t articles) {
    // A counting sort by article, after which each offset has moved on to its article's end.
    std::vector<std::size_t> offsets(articles + 1);
    for (const ArticleIndex candidate : segment.candidates) {
        if (static_cast<std::size_t>(candidate) >= articles) {
            throw Error("The workspace is damaged: it refers to an article that it does not hold.");
        }
        ++offsets[candidate + 1];
    }
    std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
    std::vector<SegmentPlace> places(segment.candidates.size());
    for (auto candidate = segment.candidates.begin(); const auto& [place, length] : segment.lengths) {
        for (std::size_t i = 0; i < length; ++i) {
            places[offsets[*candidate++]++] = place;
        }
    }

    std::vector<ArticleIndex> shown;
    SQLite::Statement insert(database, "INSERT INTO showings VALUES (?, ?)");
    for (std::size_t article = 0, first = 0; article < articles; first = offsets[article++]) {
        if (const auto own = std::span(places).subspan(first, offsets[article] - first); !own.empty()) {
            shown.push_back(static_cast<ArticleIndex>(article));
            sql::with(insert, showingKey(number, shown.back()), sql::blob(own)).exec();
        }
    }
    const auto [earliest, latest] = std::ranges::minmax(segment.times);
    sql::query(database, "INSERT INTO segments VALUES (?, ?, ?, ?, ?, ?, ?)", number, earliest, latest,
               sql::blob(shown), sql::blob(segment.traits), sql::blob(segment.impressions), sql::blob(segment.times))
        .exec();
}

} // namespace

void indexHeadlines(SQLite::Database& database) {
    database.exec("INSERT INTO headlines (headlines) VALUES ('rebuild')");
}

void indexImpressions(SQLite::Database& database, const Progress& progress, std::size_t segmentSize) {
    database.exec("DELETE FROM segments; DELETE FROM showings");
    const std::size_t articles = database.execAndGet("SELECT max(key) + 1 FROM articles").getInt64();
    const double impressions = database.execAndGet("SELECT max(key) FROM impressions").getDouble();
    auto listed = sql::query(database, "SELECT key, time FROM impressions ORDER BY role, time, key");
    std::int64_t written = 0;
    for (bool more = listed.executeStep(); more;) {
        progress.report("Indexing the impressions", static_cast<double>(written * segmentSize) / impressions);
        std::vector<Segment> segments;
        while (more && segments.size() < segmentsAtOnce) {
            for (Segment& segment = segments.emplace_back(); more && segment.times.size() < segmentSize;
                 more = listed.executeStep()) {
                segment.impressions.push_back(listed.getColumn(0).getInt64());
                segment.times.push_back(sql::time(listed.getColumn(1)));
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
    return sql::column<ArticleIndex>(sql::query(
        database, R"(SELECT rowid FROM headlines WHERE headlines MATCH '"' || replace(?, '"', '""') || '"')", part));
}

} // namespace newsglass::store
