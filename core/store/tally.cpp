#include "core/store/tally.h"

#include "core/store/dataset_store.h"
#include "core/store/fitted_clicks.h"
#include "core/store/name_store.h"
#include "core/store/sql.h"
#include "core/values/bounded_json.h"
#include "datasets/time_text.h"

#include <algorithm>

template <>
struct nlohmann::adl_serializer<newsglass::Time> {
    static void to_json(json& stored, newsglass::Time time) { stored = time.time_since_epoch().count(); }
    static void from_json(const json& stored, newsglass::Time& time) {
        time = newsglass::Time(newsglass::Time::duration(stored.get<std::int64_t>()));
    }
};

namespace newsglass {

// These names are part of the workspace format.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SplitSummary, name, labelled, impressions, clicks, first, last)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CategorySummary, name, articles)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(UnknownIds, distinct, inHistories, inCandidates)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(VectorSummary, file, width, words, coverage)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(HealthCounts, withTitle, withCategory, withSubcategory, withEntities, emptyHistories,
                                   timedHistories, repeatedClicks, sampled, withPositions)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(DatasetSummary, name, synthetic, articles, withAbstract, withBody,
                                                readers, splits, categories, unknownIds, vectors, notes, extraColumns,
                                                counts, growingHistories, zone)

namespace {

/// Whether a summary is plausible. No count of rows can be above the file's `bytes`.
bool isSound(const DatasetSummary& summary, std::int64_t bytes) {
    const auto within = [](std::int64_t most, std::initializer_list<std::int64_t> counts) {
        return std::min(counts) >= 0 && std::max(counts) <= most;
    };
    const auto soundSplit = [&](const SplitSummary& split) {
        return within(bytes, {split.impressions, split.clicks}) && sql::plausible(split.first) &&
               sql::plausible(split.last);
    };
    const HealthCounts& c = summary.counts;
    const UnknownIds& unknown = summary.unknownIds;
    return within(bytes,
                  {summary.articles, summary.withAbstract, summary.withBody, summary.readers, summary.vectors.width,
                   summary.vectors.words, c.withTitle, c.withCategory, c.withSubcategory, c.withEntities,
                   c.emptyHistories, c.timedHistories, c.sampled, c.withPositions, c.repeatedClicks}) &&
           within(std::int64_t{1} << 50, {unknown.distinct, unknown.inHistories, unknown.inCandidates}) &&
           summary.vectors.coverage >= 0 && summary.vectors.coverage <= 1 &&
           std::ranges::all_of(summary.splits, soundSplit) &&
           std::ranges::all_of(summary.categories,
                               [&](const CategorySummary& category) { return within(bytes, {category.articles}); });
}

} // namespace

std::optional<DatasetSummary> Workspace::summary() const {
    auto row = sql::query(*database_, "SELECT summary FROM dataset");
    if (!row.step()) {
        return {};
    }
    auto summary =
        store::decoded(*database_, "its summary", [&] { return parseJson(row.text(0)).get<DatasetSummary>(); });
    const auto pragma = [&](const std::string& name) { return sql::row(*database_, "PRAGMA " + name).integer(0); };
    row.require(isSound(summary, pragma("page_count") * pragma("page_size")), 0);
    store::decoded(*database_, "its time zone", [&] { return Zone(summary.zone); });
    summary.names = store::valueNames(*database_);
    return summary;
}

namespace store {

Tally::Tally(const SQLite::Database& database, DatasetSummary stored)
    : counted_(std::move(stored)), missing_(articleCount(database)) {
    for (const CategorySummary& category : counted_.categories) {
        categories_[category.name] = category.articles;
    }
    for (auto rows = sql::query(database, "SELECT key FROM articles WHERE missing"); rows.step();) {
        missing_.at(rows.integer(0)) = true;
    }
}

void Tally::add(const Article& article) {
    missing_.push_back(article.missing);
    if (!article.missing) {
        countKnown(article);
    }
}

void Tally::fillIn(ArticleIndex key, const Article& article, std::int64_t showings) {
    missing_.at(key) = false;
    counted_.unknownIds.inCandidates -= showings;
    countKnown(article);
}

void Tally::countKnown(const Article& article) {
    const auto filled = [](const auto& field) { return field.empty() ? 0 : 1; };
    ++counted_.articles;
    ++categories_[article.category];
    counted_.withAbstract += filled(article.abstract);
    counted_.withBody += filled(article.body);
    counted_.counts.withTitle += filled(article.title);
    counted_.counts.withCategory += filled(article.category);
    counted_.counts.withSubcategory += filled(article.subcategory);
    counted_.counts.withEntities += filled(article.entities);
}

void Tally::count(const std::string& split, const Impression& impression, int sign) {
    auto own = std::ranges::find(counted_.splits, split, &SplitSummary::name);
    if (own == counted_.splits.end()) {
        own = counted_.splits.insert(own, {.name = split});
    }
    HealthCounts& counts = counted_.counts;
    own->impressions += sign;
    for (std::size_t place = 0; place < impression.clicked.size(); ++place) {
        if (impression.clicked[place] != 0) {
            own->clicks += sign;
            counts.repeatedClicks +=
                std::ranges::count(impression.history, impression.candidates[place]) > 0 ? sign : 0;
        }
    }
    counted_.unknownIds.inCandidates +=
        sign * std::ranges::count_if(impression.candidates, [&](ArticleIndex article) { return missing_.at(article); });
    counts.emptyHistories += impression.history.empty() ? sign : 0;
    counts.timedHistories += impression.historyTimes.empty() ? 0 : sign;
    counts.sampled += impression.sampled ? sign : 0;
    counts.withPositions += impression.positions.empty() ? 0 : sign;
}

DatasetSummary Tally::summary(const SQLite::Database& database, const DatasetSummary& described) const {
    DatasetSummary summary = described;
    summary.articles = counted_.articles;
    summary.withAbstract = counted_.withAbstract;
    summary.withBody = counted_.withBody;
    summary.readers = counted_.readers;
    summary.unknownIds.inCandidates = counted_.unknownIds.inCandidates;
    summary.counts = counted_.counts;
    summary.splits = counted_.splits;
    std::erase_if(summary.splits, [](const SplitSummary& split) { return split.impressions == 0; });
    sql::Statement ends(database, "SELECT (SELECT min(time) FROM impressions WHERE split = ?1), "
                                  "(SELECT max(time) FROM impressions WHERE split = ?1), "
                                  "(SELECT length(clicked) FROM impressions WHERE split = ?1 ORDER BY key LIMIT 1)");
    for (SplitSummary& split : summary.splits) {
        ends.with(split.name).step();
        split.first = ends.time(0);
        split.last = ends.time(1);
        split.labelled = ends.flag(2);
    }
    for (const auto& [name, articles] : categories_) {
        if (const auto known = std::ranges::find(summary.categories, name, &CategorySummary::name);
            known != summary.categories.end()) {
            known->articles = articles;
        } else {
            summary.categories.push_back({name, articles});
        }
    }
    std::ranges::stable_sort(std::span(summary.categories).subspan(described.categories.size()), std::greater(),
                             &CategorySummary::articles);
    return summary;
}

std::int64_t readersAfter(const SQLite::Database& database, ImpressionKey last) {
    return sql::row(
               database,
               "SELECT count(*) FROM (SELECT DISTINCT reader AS added FROM impressions NOT INDEXED WHERE key > ?1) "
               "WHERE NOT EXISTS (SELECT 1 FROM impressions WHERE reader = added AND +key <= ?1)",
               last)
        .integer(0);
}

std::int64_t readerCount(const SQLite::Database& database) {
    return sql::row(database, "SELECT count(*) FROM (SELECT DISTINCT reader FROM impressions)").integer(0);
}

void writeSummary(SQLite::Database& database, const DatasetSummary& summary) {
    FittedClicks::drop(database);
    // A folder's name need not be UTF-8.
    sql::query(database, "INSERT OR REPLACE INTO dataset VALUES (1, ?)",
               nlohmann::json(summary).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace))
        .exec();
}

} // namespace store
} // namespace newsglass
