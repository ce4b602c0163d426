#include "core/api/ranking.h"

#include "core/analysis/evaluate/other_system.h"
#include "core/recommend/baselines.h"
#include "core/runtime/run_data.h"
#include "core/runtime/trace_file.h"
#include "core/store/outputs.h"
#include "datasets/time_text.h"

#include <algorithm>

namespace newsglass::api {
namespace {

struct OtherReport : Report {
    std::optional<Metrics> metrics;
};

/// A comparison with the other system; empty unless the workspace has one that ranks some of this split.
OtherReport compareWithOther(const Workspace& workspace, const std::string& split, Recommender& recommender,
                             const Progress& progress) {
    const std::optional<OtherSystem> system = store::otherSystem(workspace);
    const Evaluation theirs = system ? evaluateOther(workspace, split, progress) : Evaluation();
    if (!system || theirs.impressions + theirs.skipped == 0) {
        return {};
    }
    const Agreement agreement = measureAgreement(workspace, split, recommender, progress);
    Json json = otherJson(*system, theirs.mean);
    json.update({{"impressions", theirs.impressions}, {"agreement", agreementJson(agreement)}});
    const std::string text =
        table({{"The other system is " + system->name() + ", on " + std::to_string(theirs.impressions) +
                " impressions. Agreement with it: " + agreementText(agreement) + "."}});
    return {{json, text}, theirs.mean};
}

/// Another recommender, with interventions added to every case.
class UnderInterventions : public Recommender {
public:
    UnderInterventions(Recommender& plain, std::vector<Intervention> interventions)
        : Recommender(plain.run()), plain_(plain), interventions_(std::move(interventions)) {}

    std::string name() const override { return plain_.name(); }
    int window() const override { return plain_.window(); }
    std::optional<Budget> budget() const override { return plain_.budget(); }

    Scores score(std::span<const Case> logged, const Progress& progress) override {
        std::vector cases(logged.begin(), logged.end());
        for (Case& scored : cases) {
            scored.conditions.interventions = interventions_;
        }
        return plain_.score(cases, progress);
    }

private:
    Recommender& plain_;
    std::vector<Intervention> interventions_;
};

Case withoutInterventions(Case edited) {
    edited.conditions.interventions.clear();
    return edited;
}

} // namespace

Report evaluate(Client& client, const EvaluateRequest& request, const Progress& progress) {
    const Workspace& workspace = client.workspace();
    requireReplaceable(client, request.predictions);
    Recommender& untouched = request.load(client, progress);
    UnderInterventions recommender(untouched, request.interventionsOn(untouched));
    const std::string split = request.splitFor(workspace, recommender.run());
    requireUnseen(workspace, recommender.run(), split);

    Evaluation result;
    if (request.predictions) {
        store::writeOutput(workspace, *request.predictions, [&](std::ostream& file) {
            const auto write = [&](const StoredImpression& impression, std::span<const float> scores) {
                file << predictionLine(impression.id, scores, workspace.articles(impression.candidates)) << '\n';
            };
            result = evaluateSplit(workspace, split, recommender, write, progress, ImpressionOrder::AsInFile);
        });
    } else {
        result = evaluateSplit(workspace, split, recommender, {}, progress);
    }

    Report report = reportOn(workspace, recommender.run(), request.interventions);
    report.json["split"] = split;
    report.json.update(metricsJson(result.mean));
    report.json.update({{"impressions", result.impressions}, {"skipped", result.skipped}});
    report.text += " on " + split + ": " + std::to_string(result.impressions) + " impressions, " +
                   std::to_string(result.skipped) + " skipped\n";
    const std::optional<Metrics> baseline =
        result.mean ? evaluateSplit(workspace, split, *loadBaseline(workspace, categoryShareKey), {}, progress).mean
                    : std::nullopt;
    report.json["category_share"] = metricsJson(baseline);
    const OtherReport other = compareWithOther(workspace, split, recommender, progress);
    report.json["other"] = other.json;
    if (!result.mean || !baseline) {
        report.text += "There are no metrics, as no impression has both a clicked and an unclicked candidate.\n";
        report.text += other.text;
        return report;
    }
    std::vector rows{metricsHeading(), metricsRow(recommender.name(), *result.mean)};
    if (!request.interventions.empty()) {
        const Metrics before = evaluateSplit(workspace, split, untouched, {}, progress).mean.value();
        report.json["untouched"] = metricsJson(before);
        rows.push_back(metricsRow("Untouched", before));
    }
    if (recommender.run().model != categoryShareKey) {
        rows.push_back(metricsRow("Category share", *baseline));
    }
    if (other.metrics) {
        rows.push_back(metricsRow("Other system", *other.metrics));
    }
    report.text += table(rows) + other.text;
    return report;
}

Report rank(Client& client, const RankRequest& request, const Progress& progress) {
    const Workspace& workspace = client.workspace();
    const OpenCase open(client, request, progress);
    Recommender& recommender = open.recommender;
    const Impression& impression = open.scene.impression;
    const Case& ranked = open.question.shown;
    const bool ofCatalogue = open.scene.scope == SceneScope::Catalogue;
    const bool labelled = !ofCatalogue && !impression.clicked.empty() && !open.whatIf.madeUp;
    const Zone zone(open.scene.zone);

    const bool intervened = !request.interventions.empty();
    const std::vector<float> before =
        intervened ? recommender.score(withoutInterventions(ranked), progress) : std::vector<float>();
    const std::vector<int> ranksBefore = ranksOf(before, ranked.candidates);
    // Ranks before and after an intervention are compared, so both are exact.
    Catalogue* catalogue =
        ofCatalogue && request.top && !intervened ? client.catalogue(recommender.run(), request.overrides()) : nullptr;
    const auto [scores, shortlist] = catalogue != nullptr ? catalogue->score(ranked, request.top.value(), {}, progress)
                                                          : CatalogueScores{recommender.score(ranked, progress)};
    if (intervened && scores == before) {
        client.note("The interventions change no score here.");
    }
    std::vector<int> order = orderOf(scores, ranked.candidates);
    order.resize(std::min<std::size_t>(order.size(), request.top.value_or(order.size())));
    Json ranking = Json::array();
    std::vector<std::vector<std::string>> rows{{"Rank", "Score", "Article", "", "Headline"}};
    if (intervened) {
        rows[0].insert(rows[0].begin() + 2, {"Rank before", "Score before"});
    }
    for (const int place : order) {
        const Article& article = *ranked.candidates[place];
        const bool clicked = labelled && open.scene.outcomes[place] == LoggedAs::Clicked;
        ranking.push_back({{"article", article.id},
                           {"title", article.title},
                           {"score", scores[place]},
                           {"rank", rows.size()},
                           {"clicked", labelled ? Json(clicked) : Json()}});
        rows.push_back({std::to_string(rows.size()), fixed(scores[place], 3), article.id, clicked ? "clicked" : "",
                        article.title});
        if (intervened) {
            ranking.back().update({{"score_before", before[place]}, {"rank_before", ranksBefore[place]}});
            rows.back().insert(rows.back().begin() + 2, {std::to_string(ranksBefore[place]), fixed(before[place], 3)});
        }
    }
    Report report = reportOn(workspace, recommender.run(), request.interventions);
    report.json.update({{"reader", orNull(ranked.conditions.reader)},
                        {"time", isoTime(zone.local(impression.time))},
                        {"zone", zone.name()},
                        {"clicks", ranked.history.size()},
                        {"candidates", ranked.candidates.size()},
                        {"ranking", ranking},
                        {"shortlist", shortlist ? Json(shortlist->size) : Json()}});
    report.text +=
        (open.whatIf.madeUp ? " for a made-up reader" : " for reader " + impression.reader) + " at " +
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

Report trace(Client& client, const TraceRequest& request, const Progress& progress) {
    const Workspace& workspace = client.workspace();
    requireReplaceable(client, request.out);
    const OpenCase open(client, request, progress);
    Recommender& recommender = open.recommender;
    Case traced = open.question.shown;
    traced.conditions.slate = open.question.compared().conditions.slate;
    traced.candidates = {traced.candidates[open.question.candidate]};
    const float before = recommender.score(withoutInterventions(traced)).front();
    const Trace trace = recommender.trace(traced, 0);
    if (request.out) {
        store::writeOutput(workspace, *request.out, writeSafetensors(traceFile(trace)));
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
    Report report = reportOn(workspace, recommender.run(), request.interventions);
    report.json.update({{"score", trace.scores.front()}, {"taps", taps}});
    std::string change;
    if (!request.interventions.empty()) {
        report.json["score_before"] = before;
        change = ", against " + fixed(before, 3) + " untouched";
    }
    report.text += " scores it " + fixed(trace.scores.front(), 3) + change + "\n" + table(rows);
    return report;
}

} // namespace newsglass::api
