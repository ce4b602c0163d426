#include "core/data/story_excerpt.h"

#include "core/data/corpus_words.h"
#include "core/recommend/baselines.h"
#include "core/recommend/event_log.h"
#include "core/store/dataset_store.h"
#include "core/store/name_store.h"
#include "core/store/run_rows.h"
#include "core/store/run_store.h"
#include "core/store/search_index.h"
#include "core/store/sql.h"
#include "core/store/tally.h"
#include "datasets/spool.h"

#include <algorithm>
#include <utility>

namespace newsglass::store {
namespace {

using Impressions = std::map<ImpressionKey, StoredImpression>;

/// The excerpt's dataset, without the log's notes and other columns, which may name readers.
Dataset datasetOf(const Workspace& source, const Excerpt& excerpt, const Impressions& impressions) {
    std::set<ArticleIndex> used = excerpt.articles;
    for (const auto& [key, impression] : impressions) {
        used.insert(impression.history.begin(), impression.history.end());
        used.insert(impression.candidates.begin(), impression.candidates.end());
    }
    const std::vector<ArticleIndex> kept(used.begin(), used.end());
    const DatasetSummary summary = requireData(source);
    Dataset dataset{.name = summary.name,
                    .synthetic = summary.synthetic,
                    .notes = {"This is an excerpt, which holds only what one story needs."},
                    .zone = summary.zone};
    for (const ArticleIndex index : kept) {
        dataset.articles.push_back(*source.article(index));
    }
    for (const auto& [key, stored] : impressions) {
        auto split = std::ranges::find(dataset.splits, stored.split, &Split::name);
        if (split == dataset.splits.end()) {
            split = dataset.splits.insert(split, {stored.split, !stored.clicked.empty()});
        }
        Impression& impression = split->impressions.emplace_back(static_cast<const Impression&>(stored));
        impression.reader = excerpt.nameReader(stored.reader);
        impression.extras.clear();
        impression.planted.clear();
        impression.positions.clear();
        if (!excerpt.withInterests.contains(key)) {
            impression.interests.clear();
        }
        for (auto* list : {&impression.history, &impression.candidates}) {
            for (ArticleIndex& index : *list) {
                index = static_cast<ArticleIndex>(std::ranges::lower_bound(kept, index) - kept.begin());
            }
        }
    }
    return dataset;
}

/// Copies what an import works out from the whole log, and an excerpt would get wrong.
void copyLogFacts(SQLite::Database& database) {
    sql::exec(database, R"(
        UPDATE main.articles SET (first_shown, last_shown) =
            (SELECT first_shown, last_shown FROM source.articles AS whole WHERE whole.id = main.articles.id);
        UPDATE main.impressions SET (role, cold_article) =
            (SELECT role, cold_article FROM source.impressions AS whole
             WHERE whole.id = main.impressions.id AND whole.split = main.impressions.split))");
}

void copyRun(SQLite::Database& database, const Run& run) {
    sql::query(database, "INSERT OR REPLACE INTO main.runs SELECT * FROM source.runs WHERE id = ?", run.id).exec();
    for (const std::string table : {"curves", "verdicts"}) {
        sql::query(database, "INSERT INTO main." + table + " SELECT * FROM source." + table + " WHERE run = ?", run.id)
            .exec();
    }
    sql::query(database,
               "INSERT INTO main.blobs SELECT * FROM source.blobs "
               "WHERE run = ? AND " +
                   isForScoring,
               run.id)
        .exec();
    sql::exec(database, R"(
        INSERT INTO main.blobs SELECT * FROM source.blobs WHERE run IS NULL
            AND name IN (SELECT CAST(data AS TEXT) FROM main.blobs WHERE name GLOB 'link/*')
            AND name NOT IN (SELECT name FROM main.blobs WHERE run IS NULL))");
    if (std::ranges::count(run.settings, "language_model", &Override::value) > 0 || run.model == languageModelKey) {
        sql::exec(database, "DELETE FROM main.blobs WHERE name GLOB 'language_model/*';"
                            "INSERT INTO main.blobs SELECT * FROM source.blobs WHERE name GLOB 'language_model/*'");
    }
}

/// Copies the showings and clicks that the excerpt's signals rest on.
void copyEvents(const Workspace& source, const Excerpt& excerpt, const Impressions& impressions,
                const Workspace& target) {
    std::set<std::string> articles;
    forEachArticle(target, [&](const Article& article) { articles.insert(article.id); });
    std::map<std::string, std::string> readers;
    std::set<Time> times;
    for (const auto& [key, impression] : impressions) {
        readers[impression.reader] = excerpt.nameReader(impression.reader);
    }
    for (const StoredBookmark& bookmark : excerpt.bookmarks) {
        if (bookmark.impression != noImpression) {
            times.insert(impressions.at(bookmark.impression).time);
        }
    }
    if (!times.empty()) {
        EventLog::of(source)->keepIn(target, articles, readers, *times.begin(), *times.rbegin());
    }
}

void fill(const Workspace& source, const Excerpt& excerpt, Workspace& target, const Progress& progress) {
    Impressions impressions;
    std::set<RunId> runs;
    for (const StoredBookmark& bookmark : excerpt.bookmarks) {
        if (bookmark.impression != noImpression) {
            impressions[bookmark.impression] = source.impression(bookmark.impression);
        }
        runs.insert(bookmark.runs.begin(), bookmark.runs.end());
    }
    for (const ImpressionKey key : excerpt.impressions) {
        impressions[key] = source.impression(key);
    }
    const DatasetSummary whole = requireData(source);
    SpooledLog log{datasetOf(source, excerpt, impressions)};
    log.spoolSplits();
    writeDataset(target, log, {datasetLexicon(source), whole.vectors}, nullptr, progress);

    SQLite::Database& database = target.database();
    sql::query(database, "ATTACH ? AS source", source.database().getFilename()).exec();
    copyLogFacts(database);
    for (const RunId run : runs) {
        progress.check();
        copyRun(database, source.run(run));
    }
    sql::exec(database, "DETACH source");
    indexImpressions(database);
    for (const RunId run : runs) {
        const Run copied = source.run(run);
        for (const ModelInfo* model : allRecommenders()) {
            if (model->key == copied.model && model->copyResults != nullptr) {
                model->copyResults(source, target, copied);
            }
        }
    }
    if (std::ranges::any_of(runs, [&](RunId run) { return readsEvents(source.run(run)); })) {
        copyEvents(source, excerpt, impressions, target);
    }
    CorpusWords::of(source, progress)->keepIn(target);
    // The categories' order picks their colours.
    DatasetSummary summary = target.summary().value();
    const auto counted = std::exchange(summary.categories, whole.categories);
    for (CategorySummary& category : summary.categories) {
        const auto found = std::ranges::find(counted, category.name, &CategorySummary::name);
        category.articles = found == counted.end() ? 0 : found->articles;
    }
    writeSummary(database, summary);
    for (const auto& [field, names] : whole.names.byField) {
        if (field == categoryField || field == subcategoryField) {
            writeValueNames(database, field, names);
        }
    }

    writeSession(target, {excerpt.session, excerpt.state});
    for (StoredBookmark bookmark : excerpt.bookmarks) {
        if (bookmark.impression != noImpression) {
            const StoredImpression& impression = impressions.at(bookmark.impression);
            bookmark.impression = target.impression(impression.split, impression.id).key;
        }
        addBookmark(target, excerpt.session, std::move(bookmark));
    }
}

} // namespace

void writeExcerpt(const Workspace& source, const Excerpt& excerpt, const std::filesystem::path& file,
                  const Progress& progress) {
    Workspace target = Workspace::inMemory(file);
    fill(source, excerpt, target, progress);
    target.copyTo(file, source.file());
}

} // namespace newsglass::store
