#include "core/api/ranking.h"

#include "core/recommend/ruling.h"
#include "core/runtime/trace_file.h"
#include "core/store/outputs.h"
#include "datasets/time_text.h"

#include <algorithm>
#include <numeric>

namespace newsglass::api {
namespace {

Case withoutInterventions(Case edited) {
    edited.conditions.interventions.clear();
    return edited;
}

} // namespace

Report rank(Client& client, const CaseRequest& request, const Progress& progress) {
    const Workspace& workspace = client.workspace();
    const OpenCase open(client, request, progress);
    Recommender& recommender = open.recommender;
    const Impression& impression = open.scene.impression;
    const Case& ranked = open.question.shown;
    const bool ofCatalogue = open.scene.scope == SceneScope::Catalogue;
    const bool labelled = !ofCatalogue && !impression.clicked.empty() && !open.whatIf.madeUp;
    const Zone zone(open.scene.zone);

    const std::optional<int>& top = request.edits.rules.top;
    const Rules& rules = ranked.conditions.rules;
    const bool intervened = !request.interventions.empty();
    const std::vector<float> before =
        intervened ? recommender.score(withoutInterventions(ranked), progress) : std::vector<float>();
    const std::vector<int> ranksBefore = ranksOf(before, ranked.candidates);
    // Ranks before and after an intervention are compared, so both are exact.
    Catalogue* catalogue = ofCatalogue && top && !intervened && rules.list.empty()
                               ? client.catalogue(recommender.run(), request.overrides())
                               : nullptr;
    const auto [scores, shortlist] = catalogue != nullptr ? catalogue->score(ranked, top.value(), {}, progress)
                                                          : CatalogueScores{recommender.score(ranked, progress)};
    if (intervened && scores == before) {
        client.note("The interventions change no score here.");
    }
    const std::vector<int> byModel = ranksOf(scores, ranked.candidates);
    const Ruling ruling = underRules(workspace, ranked, byModel);
    std::vector<int> order(scores.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int place) { return ruling.ranks[place]; });
    std::erase_if(order, [&](int place) { return top && ruling.ranks[place] > *top; });
    const ValueNames names = workspace.summary().value().names;
    Json ranking = Json::array();
    std::vector<std::vector<std::string>> rows{{"Rank", "Score", "Article", "", "Headline"}};
    if (intervened) {
        rows[0].insert(rows[0].begin() + 2, {"Rank before", "Score before"});
    }
    if (!rules.list.empty()) {
        rows[0].insert(rows[0].begin() + 1, "By the model");
    }
    for (const int place : order) {
        const Article& article = *ranked.candidates[place];
        const bool clicked = labelled && open.scene.outcomes[place] == LoggedAs::Clicked;
        ranking.push_back({{"article", article.id},
                           {"title", article.title},
                           {"score", scores[place]},
                           {"rank", ruling.ranks[place]},
                           {"clicked", labelled ? Json(clicked) : Json()}});
        rows.push_back({std::to_string(ruling.ranks[place]), fixed(scores[place], 3), article.id,
                        clicked ? "clicked" : "", article.title});
        if (intervened) {
            ranking.back().update({{"score_before", before[place]}, {"rank_before", ranksBefore[place]}});
            rows.back().insert(rows.back().begin() + 2, {std::to_string(ranksBefore[place]), fixed(before[place], 3)});
        }
        if (!rules.list.empty()) {
            const Rule* cause = ruling.causes[place];
            ranking.back().update(
                {{"model_rank", byModel[place]}, {"rule", cause == nullptr ? Json() : Json(ruleText(*cause, names))}});
            rows.back().insert(rows.back().begin() + 1, std::to_string(byModel[place]));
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
    const float score = recommender.score(traced).front();
    std::optional<Contributions> parts;
    if (request.contributions) {
        parts = client.trained(recommender.run(), request.overrides())
                    .contributions(ranked(recommender, open.question).compared());
    }
    const Trace trace = parts ? parts->trace : recommender.trace(traced, 0);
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
        if (!recording.slopes.empty()) {
            taps.back()["contribution"] = recording.contribution();
        }
        rows.push_back({recording.name(),
                        std::to_string(recording.length()) + " × " + std::to_string(recording.columns),
                        axes[0] + ", " + axes[1], std::string(recording.tap->meaning)});
    }
    Report report = reportOn(workspace, recommender.run(), request.interventions);
    report.json.update({{"score", score}, {"content_score", trace.scores.front()}, {"taps", taps}});
    std::string change;
    if (parts) {
        report.json.update(
            {{"advantage", parts->advantage}, {"clicks", parts->clicks}, {"remainder", parts->remainder()}});
        rows.front().insert(rows.front().begin() + 1, "Contribution");
        for (auto row = rows.begin() + 1; const Recording& recording : trace.recordings) {
            row->insert(row->begin() + 1, recording.slopes.empty() ? "" : withSign(recording.contribution()));
            ++row;
        }
        change = ", an advantage by content of " + withSign(parts->advantage);
    }
    if (!request.interventions.empty()) {
        report.json["score_before"] = before;
        change += ", against " + fixed(before, 3) + " untouched";
    }
    if (recommender.signalLayer() != nullptr) {
        change += "; the taps give the content’s part, " + fixed(trace.scores.front(), 3);
    }
    report.text += " scores it " + fixed(score, 3) + change + "\n" + table(rows);
    return report;
}

} // namespace newsglass::api
