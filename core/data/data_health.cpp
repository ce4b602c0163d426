#include "core/data/data_health.h"

#include "core/values/percent.h"

#include <algorithm>
#include <cmath>

namespace newsglass {
namespace {

/// A share at the start of a sentence.
std::string leadingPercent(double share) {
    return share < 0.005 ? "Under 1%" : percent(share);
}

} // namespace

std::vector<DataGap> gapsIn(const DatasetSummary& dataset) {
    std::int64_t impressions = 0;
    std::int64_t clicks = 0;
    for (const SplitSummary& split : dataset.splits) {
        impressions += split.impressions;
        clicks += split.clicks;
    }
    std::vector<DataGap> gaps;
    const auto add = [&](const char* kind, auto part, auto whole, const char* what, const char* cost) {
        if (part > 0 && whole > 0) {
            const double share = static_cast<double>(part) / static_cast<double>(whole);
            const std::string count = std::is_integral_v<decltype(part)>
                                          ? " (" + std::to_string(part) + " of " + std::to_string(whole) + ")"
                                          : "";
            gaps.push_back({kind, share, leadingPercent(share) + " of " + what + count + ".", cost});
        }
    };
    const HealthCounts& counts = dataset.counts;
    const std::int64_t articles = dataset.articles;
    // An early workspace's summary has no counts, which reads as all zeros.
    const bool counted = counts.withTitle + counts.withCategory + counts.withSubcategory + counts.withEntities +
                             counts.emptyHistories + counts.timedHistories + counts.sampled + counts.withPositions +
                             counts.repeatedClicks >
                         0;
    const auto without = [&](std::int64_t all, std::int64_t with) { return counted ? all - with : 0; };
    add("title", without(articles, counts.withTitle), articles, "articles have no headline",
        "NRMS, DIGAT and GAZRec read nothing else of them; CAST, DeepVT and FUM go by their other fields.");
    add("category", without(articles, counts.withCategory), articles, "articles have no category",
        "CAST, DeepVT and FUM lose a label, DIGAT puts them all in one topic, and GAZRec's reader condition blurs.");
    add("subcategory", without(articles, counts.withSubcategory), articles, "articles have no subcategory",
        "CAST and FUM lose a label, and DeepVT one of its four views.");
    add("abstract", articles - dataset.withAbstract, articles, "articles have no abstract",
        "DeepVT loses a view and FUM a field, and DIGAT finds their neighbours by headline alone.");
    add("body", articles - dataset.withBody, articles, "articles have no body",
        "CAST takes their context from the abstract, and without one reads each title word alone.");
    add("entities", without(articles, counts.withEntities), articles, "articles name no entities",
        "FUM loses a field.");
    if (!dataset.vectors.file.empty()) {
        add("vocabulary", 1 - dataset.vectors.coverage, 1, "the training text has no pretrained vector",
            "Every model starts those words from the words around them. CAST's context and DIGAT's graph keep to that "
            "guess.");
    }
    add("empty_history", counts.emptyHistories, impressions, "impressions have no history",
        "Only GAZRec can rank these by content; the other models go by their signals alone.");
    add("click_times", without(impressions, counts.emptyHistories + counts.timedHistories), impressions,
        "impressions give only the order of the history",
        "No model loses by it, but the views cannot show how old a click is.");
    add("repeated_clicks", counts.repeatedClicks, clicks, "clicks are on an article that was already in the history",
        "Every model finds these easily, which flatters its metrics.");
    add("sampled", counts.sampled, impressions, "impressions have sampled candidates",
        "Sampled articles are easier to tell from clicks than shown ones, so every model's metrics are too high.");
    if (const UnknownIds& unknown = dataset.unknownIds; unknown.distinct > 0) {
        gaps.push_back(
            {"unknown_ids", std::nullopt, "Ids that have no article: " + std::to_string(unknown.distinct) + ".",
             "Every model loses the clicks on them from histories (" + std::to_string(unknown.inHistories) +
                 "), and scores them without text as candidates (" + std::to_string(unknown.inCandidates) + ")."});
    }
    return gaps;
}

} // namespace newsglass
