#include "core/api/explain.h"

#include "core/api/csv.h"
#include "core/api/tidy_table.h"
#include "core/explain/answer.h"
#include "core/store/outputs.h"
#include "datasets/counted.h"
#include "datasets/line_reader.h"
#include "datasets/plain_text.h"

namespace newsglass::api {
namespace {

std::vector<ImpressionKey> keysOf(const Workspace& workspace, const std::string& split, const std::string& wanted) {
    const auto all = static_cast<int>(workspace.split(split).impressions);
    if (const std::optional<std::int64_t> count = wanted == "all" ? all : numberIn<std::int64_t>(wanted)) {
        if (*count < 1) {
            throw UsageError("--impressions takes a number from 1, all, or a file with an id on each line.");
        }
        return workspace.sampleImpressions(split, static_cast<int>(std::min<std::int64_t>(*count, all)));
    }
    std::vector<ImpressionKey> keys;
    LineReader lines(SourceFile(wanted), {}, {});
    while (const std::optional<std::string_view> line = lines.next()) {
        keys.push_back(workspace.impression(split, trimmed(*line)).key);
    }
    if (keys.empty()) {
        throw Error(wanted + " lists no impression.");
    }
    return keys;
}

/// Adds a row for each click, strongest first, or one without a click for a reader who has none.
void addRows(TidyTable& table, Json row, const Explanation& explanation, const ValueNames& names) {
    const ClickEffects& effects = explanation.effects.value();
    const std::vector<std::size_t> order = effects.ranked();
    row.update({{"rank", explanation.rank},
                {"candidates", explanation.candidates},
                {"advantage", effects.advantage},
                {"baseline", effects.baseline},
                {"method", methodName(effects.method)}});
    const std::vector<SignalEffect>& signals = explanation.themes.signalEffects;
    for (const Signal signal : allSignals) {
        row[std::string(signalName(signal))] =
            signals.empty() ? 0.0 : signals.at(static_cast<std::size_t>(signal)).effect;
    }
    for (const char* key : {"click", "click_title", "click_category", "occurrences", "effect", "error"}) {
        row[key] = nullptr;
    }
    row["sentence"] = answerOf(explanation, names).text();
    for (const char* key : {"theme", "theme_effect", "rank_without_theme"}) {
        row[key] = nullptr;
    }
    if (order.empty()) {
        table.add(row);
    }
    for (const std::size_t place : order) {
        const ClickEffect& click = effects.clicks[place];
        const ThemeEffect& own = *std::ranges::find_if(
            explanation.themes.themes, [&](const ThemeEffect& each) { return each.theme.holds(click.article->id); });
        row.update({{"click", click.article->id},
                    {"click_title", click.article->title},
                    {"click_category", names.nameOf(categoryField, click.article->category)},
                    {"occurrences", click.occurrences},
                    {"effect", click.effect},
                    {"error", click.error},
                    {"theme", own.theme.name(names)},
                    {"theme_effect", own.effect},
                    {"rank_without_theme", own.without.value().rank}});
        table.add(row);
    }
}

} // namespace

Report explainMany(Client& client, const ExplainRequest& request, const Progress& progress) {
    const std::string extension = asciiLower(std::filesystem::path(request.out.value_or("")).extension().string());
    if (extension != ".csv" && extension != ".parquet") {
        throw UsageError("--impressions needs --out, with a file whose name ends in .csv or .parquet.");
    }
    const Method method = parseMethod(request.method);
    requireReplaceable(client, request.out);
    const Workspace& workspace = client.workspace();
    const std::string split = request.splitFor(workspace, request.find(workspace));
    const std::vector<ImpressionKey> keys = keysOf(workspace, split, request.impressions.value());
    Recommender& recommender = request.load(client, progress);
    const Run run = recommender.run();
    const std::vector<Intervention> interventions = request.interventionsOn(recommender);
    const ValueNames names = workspace.summary().value().names;
    if (run.data.trainsOn(split)) {
        client.note("Used in training: the run has seen these impressions, so their ranks flatter it.");
    }

    std::vector<Recommender*> seeds = client.otherSeeds(run, request.overrides());
    TidyTable table;
    for (std::size_t done = 0; done < keys.size(); ++done) {
        progress.report("Explaining", static_cast<double>(done) / static_cast<double>(keys.size()));
        const StoredImpression impression = workspace.impression(keys[done]);
        Case shown = workspace.caseOf(impression);
        shown.conditions.interventions = interventions;
        const Question question = aboutFirstChoice(recommender, std::move(shown), seedOf(impression));
        const Article& article = *question.shown.candidates[question.candidate];
        addRows(table,
                {{"model", run.model},
                 {"run", run.key()},
                 {"split", split},
                 {"impression", impression.id},
                 {"article", article.id},
                 {"title", article.title},
                 {"category", names.nameOf(categoryField, article.category)}},
                explainClicks(recommender, workspace, question,
                              {.method = method, .reader = impression.reader, .otherSeeds = [&] { return seeds; }},
                              {{}, progress.stop}),
                names);
    }
    store::writeOutput(workspace, *request.out,
                       extension == ".csv" ? csvOf(table.columns()) : parquetOf(table.columns()));

    Report report = reportOn(workspace, run, request.interventions);
    report.json.update({{"split", split}, {"explained", keys.size()}, {"caveats", recommender.caveats()}});
    report.text += ": explained the first choice of " + counted(std::ssize(keys), split + " impression") + " in " +
                   *request.out + "\n";
    for (const std::string& caveat : recommender.caveats()) {
        report.text += caveat + "\n";
    }
    return report;
}

} // namespace newsglass::api
