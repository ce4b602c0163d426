#include "core/store/tally.h"

#include "core/store/dataset_store.h"
#include "core/store/impression_rows.h"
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

Tally::Tally(const DatasetSummary& described)
    : summary_{.name = described.name,
               .synthetic = described.synthetic,
               .categories = described.categories,
               .unknownIds = {described.unknownIds.distinct, described.unknownIds.inHistories},
               .vectors = described.vectors,
               .notes = described.notes,
               .extraColumns = described.extraColumns,
               .growingHistories = described.growingHistories,
               .zone = described.zone} {}

void Tally::add(const Article& article) {
    missing_.push_back(article.missing);
    if (article.missing) {
        return;
    }
    const auto filled = [](const auto& field) { return field.empty() ? 0 : 1; };
    ++summary_.articles;
    ++categories_[article.category];
    summary_.withAbstract += filled(article.abstract);
    summary_.withBody += filled(article.body);
    summary_.counts.withTitle += filled(article.title);
    summary_.counts.withCategory += filled(article.category);
    summary_.counts.withSubcategory += filled(article.subcategory);
    summary_.counts.withEntities += filled(article.entities);
}

void Tally::add(const std::string& split, const Impression& impression) {
    if (summary_.splits.empty() || summary_.splits.back().name != split) {
        summary_.splits.push_back({.name = split,
                                   .labelled = !impression.clicked.empty(),
                                   .first = impression.time,
                                   .last = impression.time});
    }
    SplitSummary& own = summary_.splits.back();
    HealthCounts& counts = summary_.counts;
    ++own.impressions;
    own.first = std::min(own.first, impression.time);
    own.last = std::max(own.last, impression.time);
    for (std::size_t place = 0; place < impression.clicked.size(); ++place) {
        if (impression.clicked[place] != 0) {
            ++own.clicks;
            counts.repeatedClicks += std::ranges::count(impression.history, impression.candidates[place]) > 0 ? 1 : 0;
        }
    }
    summary_.unknownIds.inCandidates +=
        std::ranges::count_if(impression.candidates, [&](ArticleIndex article) { return missing_.at(article); });
    counts.emptyHistories += impression.history.empty() ? 1 : 0;
    counts.timedHistories += impression.historyTimes.empty() ? 0 : 1;
    counts.sampled += impression.sampled ? 1 : 0;
    counts.withPositions += impression.positions.empty() ? 0 : 1;
    readers_.insert(impression.reader);
}

DatasetSummary Tally::summary() const {
    DatasetSummary summary = summary_;
    summary.readers = std::ssize(readers_);
    const auto described = std::ssize(summary.categories);
    for (const auto& [name, articles] : categories_) {
        if (const auto known = std::ranges::find(summary.categories, name, &CategorySummary::name);
            known != summary.categories.end()) {
            known->articles = articles;
        } else {
            summary.categories.push_back({name, articles});
        }
    }
    std::ranges::stable_sort(std::span(summary.categories).subspan(described), std::greater(),
                             &CategorySummary::articles);
    return summary;
}

void writeSummary(SQLite::Database& database, const DatasetSummary& summary) {
    // A folder's name need not be UTF-8.
    sql::query(database, "INSERT OR REPLACE INTO dataset VALUES (1, ?)",
               nlohmann::json(summary).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace))
        .exec();
}

void recount(Workspace& workspace, const DatasetSummary& described) {
    Tally tally(described);
    forEachArticle(workspace, [&](const Article& article) { tally.add(article); });
    for (const SplitSummary& split : described.splits) {
        forEachOfSplit(workspace, split.name,
                       [&](const StoredImpression& impression) { tally.add(split.name, impression); });
    }
    writeSummary(workspace.database(), tally.summary());
}

} // namespace store
} // namespace newsglass
