#include "core/recommend/baseline_counts.h"

#include "core/store/blobs.h"
#include "core/store/dataset_store.h"
#include "core/store/impression_rows.h"
#include "core/values/bounded_json.h"
#include "core/values/tokens.h"

#include <cmath>
#include <set>

namespace newsglass {

// The members' names are part of the workspace format.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Counts, known, unknown)

constexpr std::string_view countsName = "derived/counts";

Counts clickRates(const Workspace& workspace, const Progress& progress) {
    constexpr double priorShowings = 20;
    struct Showings {
        double shown = 0;
        double clicked = 0;
    };
    const SQLite::Database& database = workspace.database();
    std::vector<Showings> byArticle(store::articleCount(database));
    Showings all;
    for (auto rows =
             sql::query(database, store::selectWithLastArticle + "candidates, clicked FROM impressions WHERE role <> ?",
                        Role::HeldOut);
         rows.step();) {
        progress.check();
        const auto candidates = store::articlesIn(rows, 1);
        const auto clicked = store::clicksIn(rows, 2, candidates.size());
        for (std::size_t place = 0; place < clicked.size(); ++place) {
            for (Showings* sums : {&byArticle.at(candidates[place]), &all}) {
                ++sums->shown;
                sums->clicked += clicked[place];
            }
        }
    }
    Counts rates{.unknown = all.clicked / std::max(all.shown, 1.0)};
    for (auto rows = sql::query(database, "SELECT key, id FROM articles"); rows.step();) {
        if (const auto [shown, clicked] = byArticle.at(rows.integer(0)); shown > 0) {
            rates.known[rows.text(1)] = (clicked + priorShowings * rates.unknown) / (shown + priorShowings);
        }
    }
    return rates;
}

Counts wordRarities(const Workspace& workspace, const Progress& progress) {
    Counts rarities;
    double articles = 0;
    for (auto rows = sql::query(workspace.database(), "SELECT title FROM articles"); rows.step(); ++articles) {
        progress.check();
        std::set<std::string> words;
        for (const Token& token : tokenise(rows.text(0))) {
            if (words.insert(token.word).second) {
                ++rarities.known[token.word];
            }
        }
    }
    for (auto& [word, holders] : rarities.known) {
        holders = std::log((1 + articles) / holders);
    }
    rarities.unknown = std::log(1 + articles);
    return rarities;
}

Counts countsFor(const Workspace& workspace, const Run& baseline, Count count, const Progress& progress) {
    const std::string kept = store::readBlob(workspace.database(), baseline.id, countsName);
    return kept.empty() ? count(workspace, progress)
                        : store::decoded(workspace.database(), "the counts of " + baseline.model,
                                         [&] { return parseMessagePack(kept).get<Counts>(); });
}

void keepCounts(const Workspace& excerpt, const Run& baseline, const Counts& counts) {
    std::string bytes;
    nlohmann::json::to_msgpack(counts, bytes);
    store::writeBlob(excerpt.database(), baseline.id, countsName, bytes);
}

} // namespace newsglass
