#include "core/store/search.h"

#include "core/store/dataset_store.h"
#include "core/store/id_order.h"
#include "core/store/impression_rows.h"
#include "core/store/search_index.h"
#include "core/store/sql.h"
#include "core/values/tokens.h"
#include "datasets/joined.h"
#include "datasets/time_text.h"

#include <algorithm>

namespace newsglass {
namespace {

using namespace store;

/// The conditions that SQL can test. They hold only numbers of ours, never a user's text.
std::string filtersOf(const ImpressionSearch& search) {
    std::string where = "WHERE 1";
    where += search.coldReader ? " AND length(history) = 0" : "";
    where += search.coldArticle ? " AND cold_article" : "";
    where += search.hasBody ? " AND has_body" : "";
    return where;
}

/// The SQL conditions on the runs' SearchFacts for the impression with this `key`.
std::string outcomeFiltersOf(const ImpressionSearch& search, const std::string& key) {
    std::string where;
    if (search.wrongUnder) {
        where += " AND (SELECT best_click_rank FROM outcomes WHERE impression = " + key +
                 " AND run = " + std::to_string(*search.wrongUnder) + ") > 3";
    }
    if (!search.disagreeUnder.empty()) {
        std::vector<std::string> runs(search.disagreeUnder.size());
        std::ranges::transform(search.disagreeUnder, runs.begin(), [](RunId run) { return std::to_string(run); });
        where += " AND (SELECT count(*) > 1 AND count(DISTINCT first_candidate) = count(*) FROM outcomes WHERE "
                 "impression = " +
                 key + " AND run IN (" + joined(runs, ", ") + "))";
    }
    return where;
}

/// The local times from `from` to before `to`.
struct Period {
    Time from;
    Time to;
};

/// The period whose times, written out, start with `text`.
Period periodOf(const std::string& text) {
    using namespace std::chrono;
    const auto firstWhere = [&](auto holds) {
        sys_seconds low = sys_days(1000y / January / 1);
        for (sys_seconds high = sys_days(10000y / January / 1); low < high;) {
            const sys_seconds middle = low + (high - low) / 2;
            if (holds(isoTime(middle).substr(0, text.size()), text)) {
                high = middle;
            } else {
                low = middle + 1s;
            }
        }
        return Time(low);
    };
    return text.find('-') == 4 ? Period{firstWhere(std::greater_equal()), firstWhere(std::greater())} : Period();
}

/// Fills one page.
class Searcher {
public:
    Searcher(const Workspace& workspace, const ImpressionSearch& search, SearchCursor from)
        : workspace_(workspace),
          database_(workspace.database()),
          search_(search),
          cursor_(from),
          period_(search.text.empty() ? Period{Time::min(), Time::max()} : periodOf(search.text)),
          zoneName_(requireData(workspace).zone),
          zone_(zoneName_),
          traits_((search.coldReader ? ColdReader : 0) | (search.coldArticle ? ColdArticle : 0) |
                  (search.hasBody ? HasBody : 0)),
          byKey_(database_, selectImpressions + "WHERE key = ?2 AND NOT " + hasId) {
        if (const std::string filters = outcomeFiltersOf(search, "?1"); !filters.empty()) {
            byOutcomes_.emplace(database_, "SELECT 1 WHERE 1" + filters);
            firstKey_ = sql::row(database_, "SELECT min(impression) FROM outcomes").integer(0);
            lastKey_ = sql::row(database_, "SELECT max(impression) FROM outcomes").integer(0);
        }
    }

    SearchPage run() && {
        // Ids come first, since a number may also be a part of many dates and headlines.
        for (auto rows = sql::query(database_,
                                    selectImpressions + filtersOf(search_) + outcomeFiltersOf(search_, "key") +
                                        " AND " + hasId + " ORDER BY +role, time, reader, id, split LIMIT -1 OFFSET ?2",
                                    search_.text, cursor_.byId);
             rows.step(); ++cursor_.byId) {
            if (!list(impressionIn(rows), false)) {
                return std::move(page_);
            }
        }
        if (!search_.text.empty()) {
            std::vector<ArticleIndex> found = headlinesWith(database_, lowerCase(search_.text));
            if (const auto named = workspace_.findArticle(search_.text);
                named && !workspace_.article(*named)->missing) {
                found.push_back(*named);
            }
            matching_.resize(found.empty() ? 0 : std::ranges::max(found) + 1);
            for (const ArticleIndex article : found) {
                matching_[article] = true;
            }
        }
        auto segment =
            sql::query(database_, "SELECT first_time, last_time, articles, traits FROM segments WHERE number = ?");
        while ((!matching_.empty() || period_.from < period_.to) && segment.with(cursor_.segment).step() &&
               listSegment(segment)) {
            ++cursor_.segment;
            cursor_.place = 0;
        }
        return std::move(page_);
    }

private:
    static inline const std::string hasId = "(id = ?1 OR reader IN (?1, upper(?1)))";

    bool matches(ArticleIndex article) const {
        return static_cast<std::size_t>(article) < matching_.size() && matching_[article];
    }
    /// Whether any time from `first` to `last` could be in the period, whatever the zone.
    bool nearPeriod(Time first, Time last) const {
        const std::chrono::days day(1);
        return period_.from < period_.to && first - day < period_.to && period_.from <= last + day;
    }
    bool inPeriod(Time time) const {
        if (!nearPeriod(time, time)) {
            return false;
        }
        const Time local = zone_.local(time);
        return period_.from <= local && local < period_.to;
    }

    /// Adds a hit. Returns false when the page has no room for it, and so ends before it.
    bool list(StoredImpression impression, bool byArticle) {
        if (std::ssize(page_.hits) >= search_.limit) {
            page_.next = cursor_;
            return false;
        }
        sortCandidates(workspace_, impression);
        const auto isMatch = [&](ArticleIndex article) { return matches(article); };
        const ArticleIndex shown = byArticle ? *std::ranges::find_if(impression.candidates, isMatch)
                                             : impression.candidates[firstClicked(impression)];
        page_.hits.push_back({impression.key, impression.split, impression.id, impression.reader, impression.time,
                              zoneName_, static_cast<int>(impression.history.size()),
                              static_cast<int>(impression.candidates.size()), workspace_.article(shown)->title});
        return true;
    }

    /// Whether each place of the present segment shows one of these articles.
    std::vector<bool> showing(std::span<const ArticleIndex> articles) const {
        std::vector<bool> shows(fullSegment);
        sql::Statement row(database_, "SELECT places FROM showings WHERE segment_and_article = ?");
        for (const ArticleIndex article : articles) {
            row.with(showingKey(cursor_.segment, article)).step();
            for (const SegmentPlace place : row.list<SegmentPlace>(0)) {
                shows[place] = true;
            }
        }
        return shows;
    }

    /// Adds a segment's hits. Returns whether the page has room left.
    bool listSegment(const sql::Statement& segment) {
        const bool dated = nearPeriod(segment.time(0), segment.time(1));
        auto articles = segment.list<ArticleIndex>(2);
        const std::size_t others = std::erase_if(articles, [&](ArticleIndex article) { return !matches(article); });
        if (!dated && articles.empty()) {
            return true;
        }
        const auto traits = segment.list<std::uint8_t>(3);
        segment.require(traits.size() <= fullSegment, 3);
        std::vector<std::size_t> places;
        for (std::size_t place = cursor_.place; place < traits.size(); ++place) {
            if ((traits[place] & traits_) == traits_) {
                places.push_back(place);
            }
        }
        return places.empty() || listPlaces(std::move(places), articles, dated, articles.size() > others);
    }

    bool listPlaces(std::vector<std::size_t> places, std::span<const ArticleIndex> articles, bool dated,
                    bool mostMatch) {
        const auto row =
            sql::row(database_, "SELECT impressions, iif(?, times, x'') AS times FROM segments WHERE number = ?", dated,
                     cursor_.segment);
        const auto keys = row.list<ImpressionKey>(0);
        const auto times = row.list<Time>(1);
        row.require(places.back() < keys.size(), 0);
        row.require(!dated || times.size() == keys.size(), 1);
        std::erase_if(places, [&](std::size_t place) { return keys[place] < firstKey_ || keys[place] > lastKey_; });
        // Either way a row is read for each, so go by the articles or by the impressions, whichever are fewer. But
        // where most articles match, nearly every impression is a hit.
        if (!mostMatch && articles.size() < places.size()) {
            const std::vector<bool> shows = showing(articles);
            std::erase_if(places,
                          [&](std::size_t place) { return !shows[place] && !(dated && inPeriod(times[place])); });
        }
        return std::ranges::all_of(places, [&](std::size_t place) {
            cursor_.place = place;
            return listIfHit(keys[place]);
        });
    }

    bool listIfHit(ImpressionKey key) {
        if ((byOutcomes_ && !byOutcomes_->with(key).step()) || !byKey_.with(search_.text, key).step()) {
            return true;
        }
        StoredImpression impression = impressionIn(byKey_);
        const bool byArticle = std::ranges::any_of(impression.candidates, [&](ArticleIndex a) { return matches(a); });
        return (!byArticle && !inPeriod(impression.time)) || list(std::move(impression), byArticle);
    }

    const Workspace& workspace_;
    SQLite::Database& database_;
    const ImpressionSearch& search_;
    SearchCursor cursor_;
    Period period_;
    std::string zoneName_;
    Zone zone_;
    std::uint8_t traits_;
    std::vector<bool> matching_; ///< By article.
    sql::Statement byKey_;
    std::optional<sql::Statement> byOutcomes_;
    ImpressionKey firstKey_ = 0; ///< With a filter on runs, only the keys between these have SearchFacts.
    ImpressionKey lastKey_ = std::numeric_limits<ImpressionKey>::max();
    SearchPage page_;
};

} // namespace

SearchPage store::searchFrom(const Workspace& workspace, const ImpressionSearch& search, SearchCursor from) {
    // While a statement is on a row, all others see the same state of the file. Unlike a transaction, it can be nested.
    auto snapshot = sql::query(workspace.database(), "SELECT id FROM dataset");
    return snapshot.step() ? Searcher(workspace, search, from).run() : SearchPage();
}

std::vector<ImpressionHit> Workspace::search(const ImpressionSearch& search) const {
    return searchFrom(*this, search).hits;
}

} // namespace newsglass
