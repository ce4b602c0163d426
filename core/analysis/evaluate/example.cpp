#include "core/analysis/evaluate/example.h"

#include "core/runtime/run_data.h"
#include "core/store/id_order.h"

#include <algorithm>
#include <set>

namespace newsglass {
namespace {

/// A click's merit as an example: higher for one that fills every view without crowding it.
double appeal(const Workspace& workspace, const StoredImpression& impression, std::size_t place) {
    constexpr double idealClicks = 14;
    constexpr double idealCandidates = 12;
    const ArticleIndex index = impression.candidates[place];
    const ArticleRef article = workspace.article(index);
    double score = -std::abs(static_cast<double>(impression.history.size()) - idealClicks) / 2 -
                   std::abs(static_cast<double>(impression.candidates.size()) - idealCandidates) / 8;
    score += article->body.empty() && article->abstract.empty() ? 0 : 10;
    if (const auto planted = std::ranges::find(impression.planted, index, &PlantedCause::clicked);
        planted != impression.planted.end()) {
        score += 5 * static_cast<double>(planted->causes.size());
    }
    std::set<std::string> categories;
    for (const ArticleRef& click : workspace.articles(impression.history)) {
        categories.insert(click->category);
    }
    return score + (categories.contains(article->category) ? 3 : 0) +
           0.5 * static_cast<double>(std::min<std::size_t>(categories.size(), 5));
}

/// The impressions to try as the example. The search's earliest hits will not do where a retrained run has seen them.
std::vector<ImpressionKey> impressionsToTry(const Workspace& workspace) {
    constexpr int count = 300;
    const std::vector<ImpressionHit> hits = workspace.search({.limit = count});
    if (const std::string split = hits.empty() ? "" : defaultSplit(workspace);
        !hits.empty() && hits[0].split != split) {
        return workspace.sampleImpressions(split, count);
    }
    std::vector<ImpressionKey> keys(hits.size());
    std::ranges::transform(hits, keys.begin(), &ImpressionHit::key);
    return keys;
}

} // namespace

std::optional<Example> tellingExample(const Workspace& workspace) {
    std::optional<Example> best;
    double bestAppeal = 0;
    for (const ImpressionKey key : impressionsToTry(workspace)) {
        StoredImpression impression = workspace.impression(key);
        sortCandidates(workspace, impression);
        const std::size_t place = firstClicked(impression);
        if (const double value = appeal(workspace, impression, place); !best || value > bestAppeal) {
            best = {impression.key, impression.candidates[place]};
            bestAppeal = value;
        }
    }
    return best;
}

} // namespace newsglass
