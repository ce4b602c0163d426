#include "core/store/dataset_store.h"

#include "core/store/blobs.h"
#include "core/store/click_store.h"
#include "core/store/corpus_store.h"
#include "core/store/fitted_clicks.h"
#include "core/store/import_store.h"
#include "core/store/search_index.h"
#include "core/store/sql.h"
#include "core/store/tally.h"
#include "core/values/json.h"
#include "core/values/tokens.h"
#include "datasets/holdout.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <numeric>

namespace newsglass {
namespace {

std::vector<Role> rolesIn(const Spool& spool, const SpooledSplit& split) {
    const bool training = split.name == trainSplit && split.labelled;
    std::vector<Role> roles(split.impressions.size(), training ? Role::Fitting : Role::HeldOut);
    if (training) {
        for (const std::size_t late : latestOf(spool, split.impressions, roles.size() / 10)) {
            roles[late] = Role::Validation;
        }
    }
    return roles;
}

/// What the log says of an article.
struct Use {
    std::optional<Time> firstShown;
    std::optional<Time> lastShown;
    bool hasBody = false;
};

/// Goes over the log. `fitted`, if there is one, counts its fitted impressions.
std::vector<Use> usesIn(const SpooledLog& log, store::FittedClicks* fitted, const Progress& progress) {
    std::vector<Use> uses(log.dataset.articles.size());
    for (const SpooledSplit& split : log.splits) {
        const std::vector<Role> roles = rolesIn(log.spool, split);
        const auto note = [&](const Impression& impression, std::size_t place) {
            if (fitted != nullptr && roles[place] == Role::Fitting) {
                fitted->count(impression);
            }
            for (const ArticleIndex candidate : impression.candidates) {
                Use& use = uses[candidate];
                use.firstShown = std::min(use.firstShown.value_or(impression.time), impression.time);
                use.lastShown = std::max(use.lastShown.value_or(impression.time), impression.time);
            }
        };
        log.spool.forEach(split.impressions, note, progress, "Going over the " + split.name + " split");
    }
    for (std::size_t key = 0; key < uses.size(); ++key) {
        uses[key].hasBody = !log.dataset.articles[key].body.empty();
    }
    return uses;
}

/// Stores the articles with these keys. One that was missing keeps its times of showing.
void writeArticles(SQLite::Database& database, const Dataset& dataset, std::span<const ArticleIndex> keys,
                   const std::vector<Use>& uses) {
    sql::Statement insert(database, R"(
        INSERT INTO articles VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15)
        ON CONFLICT (key) DO UPDATE SET category = ?3, subcategory = ?4, title = ?5, lower_title = ?6, missing = ?7,
            published = ?8, url = ?11, entities = ?12, abstract = ?13, body = ?14, other_columns = ?15)");
    for (const ArticleIndex key : keys) {
        const Article& a = dataset.articles[key];
        insert
            .with(key, a.id, a.category, a.subcategory, a.title, lowerCase(a.title), a.missing, a.published,
                  uses[key].firstShown, uses[key].lastShown, a.url, nlohmann::json(a.entities).dump(), a.abstract,
                  a.body, textOf(Json(a.columns)))
            .exec();
    }
}

std::optional<std::string> plantedText(const Impression& impression) {
    nlohmann::json causes;
    for (const PlantedCause& planted : impression.planted) {
        causes.push_back(std::pair(planted.clicked, planted.causes));
    }
    return causes.empty() ? std::nullopt : std::optional(causes.dump());
}

std::optional<std::string> detailsText(const Impression& impression) {
    nlohmann::json details;
    const auto keep = [&](const char* name, const auto& list) {
        if (!list.empty()) {
            details[name] = list;
        }
    };
    keep("positions", impression.positions);
    keep("interests", impression.interests);
    keep("extras", impression.extras);
    if (impression.sampled) {
        details["sampled"] = true;
    }
    return details.empty() ? std::nullopt : std::optional(details.dump());
}

void writeSplit(SQLite::Database& database, const Spool& spool, const SpooledSplit& split, const std::vector<Use>& uses,
                const store::FittedClicks& fitted, store::Tally& tally, const Progress& progress) {
    sql::Statement insert(database, "INSERT INTO impressions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    const std::vector<Role> roles = rolesIn(spool, split);
    const auto write = [&](const Impression& row, std::size_t i) {
        bool coldArticle = false;
        bool hasBody = false;
        for (std::size_t place = 0; place < row.candidates.size(); ++place) {
            coldArticle |= !row.clicked.empty() && row.clicked[place] != 0 && !fitted.has(row.candidates[place]);
            hasBody |= uses[row.candidates[place]].hasBody;
        }
        insert
            .with(split.name, row.id, row.reader, row.time, roles[i], coldArticle, hasBody, sql::blob(row.history),
                  sql::blob(row.historyTimes), sql::blob(row.candidates), sql::blob(row.clicked), plantedText(row),
                  detailsText(row))
            .exec();
        tally.count(split.name, row);
    };
    spool.forEach(split.impressions, write, progress, "Writing the " + split.name + " split");
}

/// Drops the indices by time, and returns the statements that make them again. A log comes in no useful order, so
/// one sort at the end is several times as fast as keeping them up to date.
std::vector<std::string> dropIndices(SQLite::Database& database) {
    std::string drops;
    std::vector<std::string> makers;
    for (auto rows = sql::query(database, "SELECT name, sql FROM sqlite_schema WHERE type = 'index' AND name IN "
                                          "('impressions_by_reader', 'impressions_by_role', 'impressions_by_time')");
         rows.step();) {
        drops += "DROP INDEX " + rows.text(0) + ";";
        makers.push_back(rows.text(1));
    }
    sql::exec(database, drops);
    return makers;
}

} // namespace

DatasetSummary store::requireData(const Workspace& workspace) {
    std::optional<DatasetSummary> summary = workspace.summary();
    if (!summary) {
        throw Error(workspace.file().string() + " holds no data yet; import some first.");
    }
    return std::move(*summary);
}

void store::requireEmpty(const Workspace& workspace) {
    if (workspace.summary()) {
        throw Error(workspace.file().string() + " already holds a dataset; import into a new workspace.");
    }
}

void store::writeDataset(Workspace& workspace, const SpooledLog& log, const InitialVectors& vectors,
                         const std::function<void(DatasetSummary&)>& alsoWrite, const Progress& progress) {
    const Dataset& dataset = log.dataset;
    FittedClicks fitted;
    const std::vector<Use> uses = usesIn(log, &fitted, progress);
    Tally tally;
    for (const Article& article : dataset.articles) {
        tally.add(article);
    }
    SQLite::Database& database = workspace.database();
    sql::exec(database, "PRAGMA cache_size = -65536; PRAGMA threads = 2"); // 64 MiB, and a second thread for sorting.
    sql::Transaction transaction(database);
    requireEmpty(workspace);
    std::vector<ArticleIndex> keys(dataset.articles.size());
    std::iota(keys.begin(), keys.end(), 0);
    writeArticles(database, dataset, keys, uses);
    const std::vector<std::string> indices = dropIndices(database);
    for (const SpooledSplit& split : log.splits) {
        writeSplit(database, log.spool, split, uses, fitted, tally, progress);
    }
    for (double made = 0; const std::string& index : indices) {
        progress.report("Sorting the impressions", made++ / static_cast<double>(indices.size()));
        sql::exec(database, index);
    }
    progress.report("Indexing the headlines", 0);
    indexHeadlines(database);
    indexImpressions(database, progress);
    progress.report("Saving", 0);
    tally.countReaders(readerCount(database));
    DatasetSummary summary = tally.summary(database, {.name = dataset.name,
                                                      .synthetic = dataset.synthetic,
                                                      .unknownIds = dataset.unknownIds,
                                                      .vectors = vectors.summary,
                                                      .notes = dataset.notes,
                                                      .extraColumns = dataset.extraColumns,
                                                      .growingHistories = !log.clicks.empty(),
                                                      .zone = dataset.zone});
    summary.notes.insert(summary.notes.end(), vectors.notes.begin(), vectors.notes.end());
    ClickWriter clicks(database);
    log.clicks.forEachReader(
        [&](const std::string& reader, std::span<const LoggedClick> own) { clicks.write(reader, own); });
    if (!log.unknownClicks.empty()) {
        addUnknownClicks(database, log.unknownClicks);
        summary.unknownIds.inHistories = countUnknownIds(database).inHistories;
    }
    writeDatasetLexicon(database, vectors.lexicon);
    if (alsoWrite) {
        alsoWrite(summary);
    }
    writeSummary(database, summary);
    fitted.write(database);
    writeImport(database, log);
    transaction.commit();
}

std::int64_t store::writeAddition(SQLite::Database& database, const SpooledLog& added, const FittedClicks& fitted,
                                  Tally& tally, const Progress& progress) {
    const std::vector<Article>& articles = added.dataset.articles;
    const std::vector<Use> uses = usesIn(added, nullptr, progress);
    const std::int64_t stored = articleCount(database);
    std::vector<ArticleIndex> written;
    std::set<ArticleIndex> filledIn;
    for (ArticleIndex key = 0; key < std::ssize(articles); ++key) {
        if (key >= stored) {
            written.push_back(key);
            tally.add(articles[key]);
        } else if (tally.isMissing(key) && !articles[key].missing) {
            written.push_back(key);
            filledIn.insert(key);
        }
    }
    for (const auto& [key, shown] : showingsOf(database, filledIn)) {
        tally.fillIn(key, articles[key], shown.count);
    }
    writeArticles(database, added.dataset, written, uses);
    indexHeadlines(database, written);
    writeImport(database, added);
    sql::Statement widen(database, "UPDATE articles SET first_shown = min(coalesce(first_shown, ?2), ?2), "
                                   "last_shown = max(coalesce(last_shown, ?3), ?3) WHERE key = ?1");
    for (std::size_t key = 0; key < uses.size(); ++key) {
        if (uses[key].firstShown) {
            widen.with(key, uses[key].firstShown, uses[key].lastShown).exec();
        }
    }
    for (const SpooledSplit& split : added.splits) {
        writeSplit(database, added.spool, split, uses, fitted, tally, progress);
    }
    return std::ssize(filledIn);
}

void store::rewriteImpression(SQLite::Database& database, const StoredImpression& row) {
    sql::query(database, "DELETE FROM other_ranks WHERE impression = ? AND length(ranks) <> ?", row.key,
               row.candidates.size() * sizeof(std::int32_t))
        .exec();
    sql::query(
        database,
        "UPDATE impressions SET history = ?, history_times = ?, candidates = ?, clicked = ?, details = ? WHERE key = ?",
        sql::blob(row.history), sql::blob(row.historyTimes), sql::blob(row.candidates), sql::blob(row.clicked),
        detailsText(row), row.key)
        .exec();
}

std::vector<ImpressionKey> store::impressionsAfter(const Workspace& workspace, const std::string& reader, Time time) {
    return sql::column<ImpressionKey>(
        sql::query(workspace.database(), "SELECT key FROM impressions WHERE reader = ? AND time > ?", reader, time));
}

std::vector<ImpressionKey> store::impressionsOf(const Workspace& workspace, const std::string& reader) {
    return sql::column<ImpressionKey>(sql::query(
        workspace.database(), "SELECT key FROM impressions WHERE reader = ? ORDER BY time, id, split", reader));
}

std::string store::dataStamp(const Workspace& workspace) {
    auto row = sql::query(workspace.database(), "SELECT summary FROM dataset");
    return row.step() ? row.text(0) : std::string();
}

} // namespace newsglass
