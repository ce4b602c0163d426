#include "core/data/corpus_erasure.h"

#include "core/models/training_corpus.h"
#include "core/store/blobs.h"
#include "core/store/corpus_store.h"
#include "core/store/dataset_store.h"
#include "core/store/impression_rows.h"
#include "core/values/bounded_json.h"

#include <set>

namespace newsglass {
namespace {

/// The end of the part of some splits that a run fits: the first impression of the last tenth, which validates.
using Moment = std::tuple<Time, std::string, std::string>;

const std::string inSplits = "split IN (SELECT value FROM json_each(?1)) ";

std::optional<Moment> endOfFitting(const SQLite::Database& database, const std::string& splits) {
    const std::int64_t count =
        sql::row(database, "SELECT count(*) FROM impressions WHERE " + inSplits, splits).integer(0);
    if (count < 10) {
        return std::nullopt;
    }
    const auto row = sql::row(database,
                              "SELECT time, reader, id FROM impressions WHERE " + inSplits +
                                  "ORDER BY time DESC, reader DESC, id DESC LIMIT 1 OFFSET ?2",
                              splits, count / 10 - 1);
    return Moment{row.time(0), row.text(1), row.text(2)};
}

/// For each article that the reader met before `end`, whether they clicked it.
std::map<ArticleIndex, bool> metBy(const Workspace& workspace, const std::string& reader, const RunData& data,
                                   const std::optional<Moment>& end) {
    std::map<ArticleIndex, bool> met;
    for (const ImpressionKey key : store::impressionsOf(workspace, reader)) {
        const StoredImpression impression = workspace.impression(key);
        if (!data.trainsOn(impression.split) || (end && Moment{impression.time, reader, impression.id} >= *end)) {
            continue;
        }
        for (const ArticleIndex click : impression.history) {
            met[click] = true;
        }
        for (std::size_t place = 0; place < impression.candidates.size(); ++place) {
            met[impression.candidates[place]] |= !impression.clicked.empty() && impression.clicked[place] != 0;
        }
    }
    return met;
}

/// Removes from `articles` those that another reader was shown before `end`.
void dropShownToOthers(std::set<ArticleIndex>& articles, const SQLite::Database& database, const std::string& reader,
                       const std::string& splits, const std::optional<Moment>& end) {
    // One that is never shown stands only in histories, and would make this read every impression.
    std::set<ArticleIndex> sought;
    sql::Statement isShown(database, "SELECT 1 FROM articles WHERE key = ? AND first_shown NOT NULL");
    std::ranges::copy_if(articles, std::inserter(sought, sought.end()),
                         [&](ArticleIndex article) { return isShown.with(article).step(); });
    for (auto rows = sql::query(database,
                                store::selectWithLastArticle + "candidates FROM impressions WHERE " + inSplits +
                                    "AND reader <> ?2 AND (?3 IS NULL OR time < ?3)",
                                splits, reader, end ? std::optional(std::get<Time>(*end)) : std::nullopt);
         !sought.empty() && rows.step();) {
        for (const ArticleIndex shown : store::articlesIn(rows, 1)) {
            if (sought.erase(shown) > 0) {
                articles.erase(shown);
            }
        }
    }
}

/// The run's articles without the reader; nothing where they had no part in them.
std::optional<KnownArticles> without(const std::string& reader, const Workspace& workspace, const Run& run,
                                     const store::CorpusPart& part) {
    const SQLite::Database& database = workspace.database();
    const std::string splits = nlohmann::json(run.data.trainOn).dump();
    const std::optional<Moment> end = endOfFitting(database, splits);
    const std::map<ArticleIndex, bool> met = metBy(workspace, reader, run.data, end);
    if (met.empty()) {
        return std::nullopt;
    }
    KnownArticles known = store::decoded(database, "the training articles of run " + std::to_string(run.id), [&] {
        return KnownArticles(store::readBlob(database, part.owner, part.name));
    });
    std::set<ArticleIndex> theirsAlone;
    for (const auto& [article, clicked] : met) {
        if (const int place = known.find(workspace.article(article)->id); place >= 0) {
            int& clicks = known.articles[place].clicks;
            clicks = std::max(clicks - (clicked ? 1 : 0), 0);
            if (clicks == 0) {
                theirsAlone.insert(article);
            }
        }
    }
    dropShownToOthers(theirsAlone, database, reader, splits, end);
    std::set<std::string> ids;
    for (const ArticleIndex article : theirsAlone) {
        ids.insert(workspace.article(article)->id);
    }
    known.remove(ids);
    return known;
}

} // namespace

void eraseFromCorpora(const Workspace& workspace, const std::string& reader) {
    SQLite::Database& database = workspace.database();
    std::map<std::pair<std::optional<RunId>, std::string>, bool> changed;
    for (const Run& run : workspace.runs()) {
        const store::CorpusPart part = store::articlesOf(database, run.id);
        const auto [entry, isNew] = changed.try_emplace({part.owner, part.name});
        if (const auto known = isNew ? without(reader, workspace, run, part) : std::nullopt) {
            store::writeBlob(database, part.owner, part.name, known->serialise());
            entry->second = true;
        }
        if (entry->second) {
            sql::query(database, "DELETE FROM blobs WHERE run = ? AND name GLOB 'vectors/*'", run.id).exec();
        }
    }
}

} // namespace newsglass
