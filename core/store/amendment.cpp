#include "core/store/amendment.h"

#include "core/store/dataset_store.h"
#include "core/store/impression_rows.h"

namespace newsglass::store {

Amendment::Amendment(Workspace& workspace, const Progress& progress)
    : workspace_(workspace),
      lastStored_(sql::row(workspace.database(), "SELECT max(key) FROM impressions").integer(0)) {
    DatasetSummary stored = requireData(workspace);
    if (std::optional<FittedClicks> fitted = FittedClicks::read(workspace.database())) {
        fitted_ = std::move(*fitted);
        tally_ = Tally(workspace.database(), std::move(stored));
    } else {
        recount(stored, progress);
    }
}

void Amendment::recount(const DatasetSummary& stored, const Progress& progress) {
    forEachArticle(workspace_, [&](const Article& article) { tally_.add(article); });
    for (const SplitSummary& split : stored.splits) {
        forEachOfSplit(workspace_, split.name, [&](const StoredImpression& impression) {
            progress.check();
            count(impression, 1);
        });
    }
    tally_.countReaders(readerCount(workspace_.database()));
    indexImpressions(workspace_.database(), progress);
}

void Amendment::count(const StoredImpression& impression, int sign) {
    tally_.count(impression.split, impression, sign);
    if (impression.role == Role::Fitting) {
        fitted_.count(impression, sign);
    }
}

std::int64_t Amendment::add(const SpooledLog& added, const Progress& progress) {
    const std::int64_t filledIn = writeAddition(workspace_.database(), added, fitted_, tally_, progress);
    tally_.countReaders(readersAfter(workspace_.database(), lastStored_));
    return filledIn;
}

void Amendment::rewrite(const StoredImpression& impression) {
    count(workspace_.impression(impression.key), -1);
    rewriteImpression(workspace_.database(), impression);
    count(impression, 1);
    if (wasStored(impression.key)) {
        changed_.emplace(impression.key, impression.time);
    }
}

void Amendment::removeImpressionsOf(const std::string& reader) {
    const std::vector<ImpressionKey> keys = impressionsOf(workspace_, reader);
    for (const ImpressionKey key : keys) {
        const StoredImpression impression = workspace_.impression(key);
        count(impression, -1);
        changed_.emplace(key, impression.time);
        shownLess_.insert(impression.candidates.begin(), impression.candidates.end());
    }
    tally_.countReaders(keys.empty() ? 0 : -1);
    sql::query(workspace_.database(), "DELETE FROM impressions WHERE reader = ?", reader).exec();
}

void Amendment::finish(const DatasetSummary& described, const Progress& progress) {
    SQLite::Database& database = workspace_.database();
    reindexChanged(database, changed_, progress);
    indexAdded(database, lastStored_, progress);
    sql::Statement retime(database, "UPDATE articles SET first_shown = ?, last_shown = ? WHERE key = ?");
    for (const auto& [article, shown] : showingsOf(database, shownLess_)) {
        retime.with(shown.first, shown.last, article).exec();
    }
    writeSummary(database, tally_.summary(database, described));
    fitted_.write(database);
}

} // namespace newsglass::store
