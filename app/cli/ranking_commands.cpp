#include "cli/common.h"
#include "cli/console.h"
#include "core/analysis/evaluate/other_system.h"
#include "core/recommend/feed.h"
#include "core/runtime/catalogue.h"
#include "core/runtime/run_data.h"
#include "core/runtime/trace_file.h"
#include "datasets/time_text.h"

#include <algorithm>

namespace newsglass::cli {
namespace {

struct OtherReport : Report {
    std::optional<Metrics> metrics;
};

/// Empty unless the workspace has another system that ranks some of this split.
OtherReport compareWithOther(const Workspace& workspace, const std::string& split, const ScoreCases& score,
                             const Progress& progress) {
    const std::optional<OtherSystem> system = store::otherSystem(workspace);
    const Evaluation theirs = system ? evaluateOther(workspace, split, progress) : Evaluation();
    if (!system || theirs.impressions + theirs.skipped == 0) {
        return {};
    }
    const Agreement agreement = measureAgreement(workspace, split, score, progress);
    Json json = otherJson(*system, theirs.mean);
    json.update({{"impressions", theirs.impressions}, {"agreement", agreementJson(agreement)}});
    const std::string text =
        table({{"The other system is " + system->name() + ", on " + std::to_string(theirs.impressions) +
                " impressions. Agreement with it: " + agreementText(agreement) + "."}});
    return {{json, text}, theirs.mean};
}

/// The impression that is asked for, or the catalogue at its moment.
Impression askedFor(const Workspace& workspace, const Run& run, const Options& options) {
    const StoredImpression logged =
        options.reader ? workspace.latestImpression(*options.reader) : chosenImpression(workspace, run, options);
    if (!options.reader && !options.catalogue) {
        return static_cast<const Impression&>(logged);
    }
    Impression feed =
        feedOf(workspace, logged, pastOf(workspace, logged, options.reader ? Moment::After : Moment::Before));
    if (feed.candidates.empty()) {
        throw Error("Reader " + logged.reader + " has read every article that is live at that time.");
    }
    return feed;
}

} // namespace

Report evaluate(const Options& options, const Progress& progress) {
    const Workspace workspace = Workspace::open(options.workspace);
    TrainedRecommender recommender = loadRecommender(workspace, options);
    const Conditions conditions = conditionsOf(recommender, options);
    const std::string split = chosenSplit(workspace, recommender.run(), options);
    requireUnseen(workspace, recommender.run(), split);
    const auto untouched = [&](std::span<const Case> cases) { return recommender.score(cases); };
    const auto score = [&](std::span<const Case> logged) {
        std::vector<Case> cases(logged.begin(), logged.end());
        for (Case& scored : cases) {
            scored.conditions = conditions;
        }
        return recommender.score(cases);
    };
    Evaluation result;
    if (options.out) {
        writeOutput(options, [&](std::ostream& file) {
            const auto write = [&](const StoredImpression& impression, std::span<const float> scores) {
                file << predictionLine(impression.id, scores, workspace.articles(impression.candidates)) << '\n';
            };
            result = evaluateSplit(workspace, split, score, write, progress, ImpressionOrder::AsInFile);
        });
    } else {
        result = evaluateSplit(workspace, split, score, {}, progress);
    }

    Report report{provenance(workspace, recommender.run(), options)};
    report.json["split"] = split;
    report.json.update(metricsJson(result.mean));
    report.json.update({{"impressions", result.impressions}, {"skipped", result.skipped}});
    report.text = headingOf(workspace, recommender.run(), options) + " on " + split + ": " +
                  std::to_string(result.impressions) + " impressions, " + std::to_string(result.skipped) + " skipped\n";
    const std::optional<Metrics> baseline =
        result.mean ? evaluateSplit(workspace, split, categoryShare, {}, progress).mean : std::nullopt;
    report.json["category_share"] = metricsJson(baseline);
    const OtherReport other = compareWithOther(workspace, split, score, progress);
    report.json["other"] = other.json;
    if (!result.mean || !baseline) {
        report.text += "There are no metrics, as no impression has both a clicked and an unclicked candidate.\n";
        report.text += other.text;
        return report;
    }
    std::vector rows{metricsHeading(), metricsRow(recommender.info().name, *result.mean)};
    if (!options.interventions.empty()) {
        const Metrics before = evaluateSplit(workspace, split, untouched, {}, progress).mean.value();
        report.json["untouched"] = metricsJson(before);
        rows.push_back(metricsRow("Untouched", before));
    }
    rows.push_back(metricsRow("Category share", *baseline));
    if (other.metrics) {
        rows.push_back(metricsRow("Other system", *other.metrics));
    }
    report.text += table(rows) + other.text;
    return report;
}

Report rank(const Options& options, const Progress& progress) {
    if (options.impression.has_value() == options.reader.has_value()) {
        throw UsageError("Give either --impression or --reader.");
    }
    const Workspace workspace = Workspace::open(options.workspace);
    TrainedRecommender recommender = loadRecommender(workspace, options);
    const Impression impression = askedFor(workspace, recommender.run(), options);
    const bool ofCatalogue = options.reader || options.catalogue;
    const Zone zone(workspace.summary().value().zone);
    Case ranked = workspace.caseOf(impression);
    ranked.history = historyWithout(ranked.history, recommender.window());
    for (const std::string& id : options.without) {
        requireArticle(workspace, id);
        if (std::ranges::count(ranked.history, id, &Article::id) == 0) {
            note("The article " + id +
                 " is not among the clicks that the model reads, so leaving it out changes nothing.");
        }
    }
    ranked.history = historyWithout(ranked.history, recommender.window(), options.without);

    const bool intervened = !options.interventions.empty();
    const std::vector<float> before = intervened ? recommender.score(ranked, progress) : std::vector<float>();
    const std::vector<int> ranksBefore = ranksOf(before, ranked.candidates);
    ranked.conditions = conditionsOf(recommender, options);
    // Ranks before and after an intervention are compared, so both are exact.
    const auto [scores, shortlist] = ofCatalogue && options.top && !intervened
                                         ? Catalogue(recommender).score(ranked, *options.top, {}, progress)
                                         : CatalogueScores{recommender.score(ranked, progress)};
    if (intervened && scores == before) {
        note("The interventions change no score here.");
    }
    std::vector<int> order = orderOf(scores, ranked.candidates);
    order.resize(std::min<std::size_t>(order.size(), options.top.value_or(order.size())));
    Json ranking = Json::array();
    std::vector<std::vector<std::string>> rows{{"Rank", "Score", "Article", "", "Headline"}};
    if (intervened) {
        rows[0].insert(rows[0].begin() + 2, {"Rank before", "Score before"});
    }
    for (const int place : order) {
        const Article& article = *ranked.candidates[place];
        const bool clicked = !impression.clicked.empty() && impression.clicked[place] != 0;
        ranking.push_back({{"article", article.id},
                           {"title", article.title},
                           {"score", scores[place]},
                           {"rank", rows.size()},
                           {"clicked", impression.clicked.empty() ? Json() : Json(clicked)}});
        rows.push_back({std::to_string(rows.size()), fixed(scores[place], 3), article.id, clicked ? "clicked" : "",
                        article.title});
        if (intervened) {
            ranking.back().update({{"score_before", before[place]}, {"rank_before", ranksBefore[place]}});
            rows.back().insert(rows.back().begin() + 2, {std::to_string(ranksBefore[place]), fixed(before[place], 3)});
        }
    }
    Report report{provenance(workspace, recommender.run(), options)};
    report.json.update({{"reader", impression.reader},
                        {"time", isoTime(zone.local(impression.time))},
                        {"zone", zone.name()},
                        {"clicks", ranked.history.size()},
                        {"candidates", ranked.candidates.size()},
                        {"ranking", ranking},
                        {"shortlist", shortlist ? Json(shortlist->size) : Json()}});
    report.text =
        headingOf(workspace, recommender.run(), options) + " for reader " + impression.reader + " at " +
        zone.text(impression.time) + ", from " + std::to_string(ranked.history.size()) + " clicks" +
        (ofCatalogue ? ", among " + std::to_string(ranked.candidates.size()) + " live and unread articles\n" : "\n") +
        table(rows);
    if (shortlist) {
        report.text += "These are the best of a shortlist of " + std::to_string(shortlist->size) + " of the " +
                       std::to_string(scores.size()) +
                       " articles, so some may be missing. Without --top all are scored.\n";
    }
    return report;
}

Report trace(const Options& options, const Progress& /*progress*/) {
    const Workspace workspace = Workspace::open(options.workspace);
    TrainedRecommender recommender = loadRecommender(workspace, options);
    Case traced = workspace.caseOf(chosenImpression(workspace, recommender.run(), options));
    traced.candidates = {workspace.article(requireArticle(workspace, options.article))};
    const float before = recommender.score(traced).front();
    traced.conditions = conditionsOf(recommender, options);
    const Trace trace = recommender.trace(traced, 0);
    if (options.out) {
        writeOutput(options, [&](std::ostream& file) { file << writeSafetensors(traceFile(trace)); });
    }

    Json taps = Json::array();
    std::vector<std::vector<std::string>> rows{{"Tap", "Shape", "Axes", "Meaning"}};
    for (const Recording& recording : trace.recordings) {
        const std::vector<std::string> axes = recording.axes();
        taps.push_back({{"name", recording.name()},
                        {"axes", axes},
                        {"shape", {recording.length(), recording.columns}},
                        {"meaning", recording.tap->meaning}});
        rows.push_back({recording.name(),
                        std::to_string(recording.length()) + " × " + std::to_string(recording.columns),
                        axes[0] + ", " + axes[1], std::string(recording.tap->meaning)});
    }
    Report report{provenance(workspace, recommender.run(), options)};
    report.json.update({{"score", trace.scores.front()}, {"taps", taps}});
    std::string change;
    if (!options.interventions.empty()) {
        report.json["score_before"] = before;
        change = ", against " + fixed(before, 3) + " untouched";
    }
    report.text = headingOf(workspace, recommender.run(), options) + " scores it " + fixed(trace.scores.front(), 3) +
                  change + "\n" + table(rows);
    return report;
}

} // namespace newsglass::cli
