#include "core/store/dataset_store.h"

#include "core/store/blobs.h"
#include "core/store/click_store.h"
#include "core/store/import_store.h"
#include "core/store/impression_rows.h"
#include "core/store/search_index.h"
#include "core/store/sql.h"
#include "core/store/tally.h"
#include "core/values/json.h"
#include "core/values/tokens.h"
#include "datasets/holdout.h"

#include <nlohmann/json.hpp>

#include <algorithm>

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
    bool clickedInFitting = false;
    bool hasBody = false;
};

void markClicks(const Impression& fitted, std::vector<Use>& uses) {
    for (const ArticleIndex click : fitted.history) {
        uses.at(click).clickedInFitting = true;
    }
    for (std::size_t place = 0; place < fitted.clicked.size(); ++place) {
        uses.at(fitted.candidates.at(place)).clickedInFitting |= fitted.clicked[place] != 0;
    }
}

std::vector<Use> usesIn(const SpooledLog& log, const Progress& progress) {
    std::vector<Use> uses(log.dataset.articles.size());
    for (const SpooledSplit& split : log.splits) {
        const std::vector<Role> roles = rolesIn(log.spool, split);
        const auto note = [&](const Impression& impression, std::size_t place) {
            if (roles[place] == Role::Fitting) {
                markClicks(impression, uses);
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

/// Stores the articles. One that is already stored keeps its text, unless it was missing.
void writeArticles(SQLite::Database& database, const Dataset& dataset, const std::vector<Use>& uses) {
    sql::Statement insert(database, R"(
        INSERT INTO articles VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15)
        ON CONFLICT (key) DO UPDATE SET category = ?3, subcategory = ?4, title = ?5, lower_title = ?6, missing = ?7,
            published = ?8, url = ?11, entities = ?12, abstract = ?13, body = ?14, other_columns = ?15
        WHERE missing)");
    for (std::size_t key = 0; key < dataset.articles.size(); ++key) {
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
                store::Tally* tally, const Progress& progress) {
    sql::Statement insert(database, "INSERT INTO impressions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    const std::vector<Role> roles = rolesIn(spool, split);
    const auto write = [&](const Impression& row, std::size_t i) {
        bool coldArticle = false;
        bool hasBody = false;
        for (std::size_t place = 0; place < row.candidates.size(); ++place) {
            coldArticle |=
                !row.clicked.empty() && row.clicked[place] != 0 && !uses[row.candidates[place]].clickedInFitting;
            hasBody |= uses[row.candidates[place]].hasBody;
        }
        insert
            .with(split.name, row.id, row.reader, row.time, roles[i], coldArticle, hasBody, sql::blob(row.history),
                  sql::blob(row.historyTimes), sql::blob(row.candidates), sql::blob(row.clicked), plantedText(row),
                  detailsText(row))
            .exec();
        if (tally != nullptr) {
            tally->add(split.name, row);
        }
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
    const std::vector<Use> uses = usesIn(log, progress);
    Tally tally({.name = dataset.name,
                 .synthetic = dataset.synthetic,
                 .unknownIds = dataset.unknownIds,
                 .vectors = vectors.summary,
                 .notes = dataset.notes,
                 .extraColumns = dataset.extraColumns,
                 .growingHistories = !log.clicks.empty(),
                 .zone = dataset.zone});
    for (const Article& article : dataset.articles) {
        tally.add(article);
    }
    SQLite::Database& database = workspace.database();
    sql::exec(database, "PRAGMA cache_size = -65536; PRAGMA threads = 2"); // 64 MiB, and a second thread for sorting.
    sql::Transaction transaction(database);
    requireEmpty(workspace);
    writeArticles(database, dataset, uses);
    const std::vector<std::string> indices = dropIndices(database);
    for (const SpooledSplit& split : log.splits) {
        writeSplit(database, log.spool, split, uses, &tally, progress);
    }
    for (double made = 0; const std::string& index : indices) {
        progress.report("Sorting the impressions", made++ / static_cast<double>(indices.size()));
        sql::exec(database, index);
    }
    progress.report("Indexing the headlines", 0);
    indexHeadlines(database);
    indexImpressions(database, progress);
    progress.report("Saving", 0);
    DatasetSummary summary = tally.summary();
    summary.notes.insert(summary.notes.end(), vectors.notes.begin(), vectors.notes.end());
    ClickWriter clicks(database);
    log.clicks.forEachReader(
        [&](const std::string& reader, std::span<const LoggedClick> own) { clicks.write(reader, own); });
    if (!log.unknownClicks.empty()) {
        addUnknownClicks(database, log.unknownClicks);
        summary.unknownIds.inHistories = countUnknownIds(database).inHistories;
    }
    writeLexicon(database, std::nullopt, vectors.lexicon);
    if (alsoWrite) {
        alsoWrite(summary);
    }
    writeSummary(database, summary);
    writeImport(database, log);
    transaction.commit();
}

std::int64_t store::writeAddition(Workspace& workspace, const SpooledLog& added, const Progress& progress) {
    std::vector<Use> uses = usesIn(added, progress);
    SQLite::Database& database = workspace.database();
    for (auto rows = sql::query(database,
                                selectWithLastArticle + "history, candidates, clicked FROM impressions WHERE role = ?",
                                Role::Fitting);
         rows.step();) {
        Impression fitted{.history = articlesIn(rows, 1), .candidates = articlesIn(rows, 2)};
        fitted.clicked = clicksIn(rows, 3, fitted.candidates.size());
        markClicks(fitted, uses);
    }
    const std::int64_t filledIn =
        std::ranges::count_if(sql::column<ArticleIndex>(sql::query(database, "SELECT key FROM articles WHERE missing")),
                              [&](ArticleIndex article) { return !added.dataset.articles.at(article).missing; });
    writeArticles(database, added.dataset, uses);
    writeImport(database, added);
    sql::Statement widen(database, "UPDATE articles SET first_shown = min(coalesce(first_shown, ?2), ?2), "
                                   "last_shown = max(coalesce(last_shown, ?3), ?3) WHERE key = ?1");
    for (std::size_t key = 0; key < uses.size(); ++key) {
        if (uses[key].firstShown) {
            widen.with(key, uses[key].firstShown, uses[key].lastShown).exec();
        }
    }
    for (const SpooledSplit& split : added.splits) {
        writeSplit(database, added.spool, split, uses, nullptr, progress);
    }
    return filledIn;
}

void store::rewriteImpression(Workspace& workspace, const StoredImpression& row) {
    SQLite::Database& database = workspace.database();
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

ImpressionKey store::lastImpressionKey(const Workspace& workspace) {
    return sql::row(workspace.database(), "SELECT max(key) FROM impressions").integer(0);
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
