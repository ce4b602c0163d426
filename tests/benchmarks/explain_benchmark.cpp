// How fast explanations come, how steady they are, and how often they find a planted cause.
#include "core/api/client.h"
#include "core/explain/audit_parts.h"
#include "core/explain/click_game.h"
#include "core/explain/clicks.h"
#include "core/explain/flow.h"
#include "core/explain/recovery.h"
#include "core/explain/theme_game.h"
#include "core/explain/words.h"
#include "core/runtime/trained_recommender.h"
#include "core/store/workspace.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <nlohmann/json.hpp>
#include <set>

using namespace newsglass;

namespace {

constexpr std::size_t clickCount = 50;
constexpr std::size_t candidateCount = 40;
constexpr double longEffort = 50;

/// Dev impressions with a full window and enough candidates, each asked about the model's first candidate.
std::vector<Question> questionsFor(TrainedRecommender& recommender, const Workspace& workspace, std::size_t count) {
    std::vector<Question> questions;
    workspace.forEachImpression(devSplit, [&](const StoredImpression& impression) {
        if (questions.size() < count && impression.history.size() >= clickCount &&
            impression.candidates.size() >= candidateCount) {
            Question& question =
                questions.emplace_back(Question{.shown = workspace.caseOf(impression), .seed = seedOf(impression)});
            question.shown.candidates.resize(candidateCount);
            question.candidate = orderOf(recommender.score(question.shown), question.shown.candidates).front();
        }
    });
    if (questions.empty()) {
        throw Error("No dev impression has 50 clicks and 40 candidates.");
    }
    return questions;
}

double p95Milliseconds(const std::vector<Question>& questions, const std::function<void(const Question&)>& work) {
    std::vector<double> times;
    for (const Question& question : questions) {
        const auto start = std::chrono::steady_clock::now();
        work(question);
        times.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    std::ranges::sort(times);
    return times[(times.size() * 95 + 99) / 100 - 1];
}

void timeAll(TrainedRecommender& recommender, const Workspace& workspace, const std::vector<Question>& questions) {
    // The dearest what-if: a new headline for the candidate, which has to be read, retrieved for and encoded.
    const double whatIf = p95Milliseconds(questions, [&](const Question& question) {
        Case edited = question.shown;
        Article article = *edited.candidates[question.candidate];
        article.title += " again";
        edited.candidates[question.candidate] = std::make_shared<const Article>(article);
        recommender.score(edited);
    });
    themesOf(recommender, workspace, questions.front()); // Counts the corpus's words, as a window does once.
    const double themes = p95Milliseconds(questions, [&](const Question& question) {
        explainThemes(recommender, question, themesOf(recommender, workspace, question), &Budget::firstAnswer);
    });
    // With the articles encoded already, which is where the signals weigh most.
    const double ranking =
        p95Milliseconds(questions, [&](const Question& question) { recommender.score(question.shown); });
    const double content = p95Milliseconds(
        questions, [&](const Question& question) { recommender.scoreContent({&question.shown, 1}, {}); });
    std::printf("ranking %.2f ms, and %.2f by content alone; ", ranking, content);
    const double clicks =
        p95Milliseconds(questions, [&](const Question& question) { leaveOneOutEffects(recommender, question); });
    const double shapley =
        p95Milliseconds(questions, [&](const Question& question) { shapleyEffects(recommender, question); });
    const double gradients =
        p95Milliseconds(questions, [&](const Question& question) { integratedGradients(recommender, question); });
    const double words = p95Milliseconds(questions, [&](const Question& question) {
        leaveWordsOut(recommender, question, std::span(question.shown.history).last(3));
    });
    std::printf("p95 ms: what-if %.1f, themes %.0f, leave one out %.0f, Shapley %.0f, word gradients %.0f, words left "
                "out %.0f\n",
                whatIf, themes, clicks, shapley, gradients, words);
}

void compareWithLongRun(TrainedRecommender& recommender, const std::vector<Question>& questions) {
    double samePlace = 0;
    double sameSet = 0;
    double lengths = 0;
    for (const Question& question : questions) {
        const ClickEffects settled = shapleyEffects(recommender, question);
        // Another seed for the sampling, with the same references, so that the two runs share no sample.
        const Question again{question.compared(), 0, std::nullopt, question.seed + 1};
        const ClickEffects longer = shapleyEffects(recommender, again, {.effort = longEffort});
        const std::vector<std::size_t> found = settled.ranked();
        const std::vector<std::size_t> truth = longer.ranked();
        for (std::size_t place = 0; place < 3; ++place) {
            samePlace += found[place] == truth[place] ? 1 : 0;
            sameSet += static_cast<double>(std::count(truth.begin(), truth.begin() + 3, found[place]));
        }
        lengths += static_cast<double>(longer.reruns) / static_cast<double>(settled.reruns);
    }
    const auto count = static_cast<double>(questions.size());
    std::printf("top three against a run %.0f times as long: %.0f%% in the same place, %.0f%% among its top three\n",
                lengths / count, 100 * samePlace / 3 / count, 100 * sameSet / 3 / count);
}

/// One line of JSON with each question's vectors and Shapley values, for shapley_peers.py.
void printGames(TrainedRecommender& recommender, const std::vector<Question>& questions) {
    nlohmann::json games;
    for (const Question& question : questions) {
        const Case held = heldCase(recommender, question);
        const auto valuesOf = [](const ClickEffects& effects) {
            std::vector<double> values(effects.clicks.size());
            std::ranges::transform(effects.clicks, values.begin(), &ClickEffect::effect);
            return values;
        };
        const std::clock_t start = std::clock();
        const ClickEffects settled = shapleyEffects(recommender, question);
        const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        const Question again{question.compared(), 0, std::nullopt, question.seed + 1};
        games.push_back({{"clicks", recommender.articleVectors(held.history, {}).values},
                         {"candidates", recommender.articleVectors(held.candidates, {}).values},
                         {"player_of", Clicks(held.history, recommender.window()).playerOf()},
                         {"values", valuesOf(settled)},
                         {"reruns", settled.reruns},
                         {"seconds", seconds},
                         {"truth", valuesOf(shapleyEffects(recommender, again, {.effort = longEffort}))}});
    }
    std::printf("\n%s\n", games.dump().c_str());
}

/// The audit's parts on themes and words alone, on dev impressions with 15 clicks or more.
void auditAnswers(api::Client& client, const Run& run, std::size_t count) {
    constexpr std::size_t fewestClicks = 15;
    const Workspace& workspace = client.workspace();
    Recommender& recommender = client.recommender(run);
    std::vector<StoredImpression> fit;
    workspace.forEachImpression(devSplit, [&](StoredImpression impression) {
        if (impression.history.size() >= fewestClicks && impression.candidates.size() > 1) {
            fit.push_back(std::move(impression));
        }
    });
    count = std::min(count, fit.size());
    std::vector<Question> questions;
    std::vector<std::string> readers;
    std::vector<ArticleWords> gradients;
    for (std::size_t step = 0; step < count; ++step) {
        const StoredImpression& each = fit[step * fit.size() / count];
        questions.push_back(aboutFirstChoice(recommender, workspace.caseOf(each), seedOf(each)));
        readers.push_back(each.reader);
        gradients.push_back(integratedGradients(recommender, questions.back()).candidate);
    }
    const ThemeAudit themes =
        auditThemes(recommender, workspace, questions, readers, client.otherSeeds(run), {}).value();
    std::printf("named %.2f; of %d with %d seeds: same theme %.2f, same click %.2f, confirmed %.2f; over random %.2f "
                "(%.2f to %.2f)\n",
                themes.named, themes.cases, themes.seeds, themes.sameTheme.value_or(NAN),
                themes.sameClick.value_or(NAN), themes.stableConfirmed.value_or(NAN), themes.overRandom.mean,
                themes.overRandom.low, themes.overRandom.high);
    for (const WordAudit& words : auditWords(recommender, workspace, questions, gradients, {})) {
        std::printf("       words by %s: over random %.2f (%.2f to %.2f), contrary %.2f, filler %.2f\n",
                    std::string(methodName(words.method)).c_str(), words.overRandom.mean, words.overRandom.low,
                    words.overRandom.high, words.contrary, words.filler);
    }
}

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// The time of contributions against an uncached forward pass, and the size of their remainder.
void timeContributions(TrainedRecommender& recommender, const std::vector<Question>& questions) {
    const std::array<const Tap*, 1> noTaps{};
    std::array<std::vector<double>, 4> times;
    std::vector<double> remainders;
    for (const Question& question : questions) {
        const Case compared = question.compared();
        const auto time = [&](const std::function<void()>& work) {
            work();
            return p95Milliseconds({question}, [&](const Question& /*question*/) { work(); });
        };
        times[0].push_back(time([&] { recommender.trace({&compared, 1}, noTaps); }));
        times[1].push_back(time([&] { recommender.contributions(compared, TrainedRecommender::From::Words, noTaps); }));
        times[2].push_back(time([&] { recommender.clickContributions(compared); }));
        times[3].push_back(p95Milliseconds({question}, [&](const Question& asked) { flowOf(recommender, asked); }));
        const ClickEffects effects = contributionEffects(recommender, question);
        remainders.push_back(std::abs(effects.remainder() / (effects.advantage - effects.baseline)));
    }
    std::printf("median ms: forward %.1f, contributions to the words %.1f (%.1f times), to the clicks %.1f, flow %.0f; "
                "remainder %.1f%%\n",
                medianOf(times[0]), medianOf(times[1]), medianOf(times[1]) / medianOf(times[0]), medianOf(times[2]),
                medianOf(times[3]), 100 * medianOf(remainders));
}

/// The audit's comprehensiveness for contributions and for Shapley values alone, on the audit's sample.
void compareWithShapley(TrainedRecommender& recommender, const Workspace& workspace, int count) {
    std::array<std::vector<double>, 4> values;
    for (const StoredImpression& each : auditSample(workspace, {std::string(devSplit), count}, recommender.window())) {
        const Question question = aboutFirstChoice(recommender, workspace.caseOf(each), seedOf(each));
        const ClickEffects shapley = shapleyEffects(recommender, question);
        const ClickEffects parts = contributionEffects(recommender, question);
        values[0].push_back(comprehensivenessOf(recommender, question, shapley));
        values[1].push_back(comprehensivenessOf(recommender, question, parts));
        values[2].push_back(comprehensivenessOf(recommender, question, attentionWeights(recommender, question)));
        values[3].push_back(kendallTau(shapley.values(), parts.values()).value_or(0));
    }
    const double shapley = bootstrap(values[0]).mean;
    std::printf("on %zu impressions, of Shapley's comprehensiveness: contributions %.1f%%, attention %.1f%%; τ %.2f\n",
                values[0].size(), 100 * bootstrap(values[1]).mean / shapley, 100 * bootstrap(values[2]).mean / shapley,
                bootstrap(values[3]).mean);
}

void recover(TrainedRecommender& recommender, const Workspace& workspace, int count) {
    const std::optional<Recovery> found = recoverCauses(recommender, workspace, {std::string(devSplit), count});
    if (!found) {
        throw Error("The workspace records no planted causes; use the demo.");
    }
    std::printf("on %d follow-ups, a cause is in the top three: Shapley %.1f%%, contributions %.1f%%, attention "
                "%.1f%%, chance %.1f%%; "
                "in the leading theme %.1f%%; the strongest contribution %.1f%%\n",
                found->cases, 100 * found->shapley, 100 * found->contribution.value_or(0),
                100 * found->attention.value_or(0), 100 * found->chance, 100 * found->theme,
                100 * found->strongestContribution.value_or(0));
}

} // namespace

int main(int argc, char** argv) try {
    prepareProcess();
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() < 3 ||
        !std::set<std::string>{"speed", "steadiness", "games", "recovery", "themes", "contributions", "faithfulness"}
             .contains(arguments[1])) {
        std::fputs(
            "usage: bench_explain WS speed|steadiness|games|recovery|themes|contributions|faithfulness IMPRESSIONS "
            "[MODEL…]\n",
            stderr);
        return 2;
    }
    api::Client client(arguments[0], "auto");
    const Workspace& workspace = client.workspace();
    const std::set<std::string, std::less<>> models(arguments.begin() + 3, arguments.end());
    for (const Run& run : workspace.runs()) {
        if (run.active && (models.empty() || models.contains(run.model))) {
            TrainedRecommender& recommender = client.trained(run);
            std::printf("%-6s ", run.model.c_str());
            if (arguments[1] == "recovery") {
                recover(recommender, workspace, std::stoi(arguments[2]));
            } else if (arguments[1] == "faithfulness") {
                compareWithShapley(recommender, workspace, std::stoi(arguments[2]));
            } else if (arguments[1] == "themes") {
                auditAnswers(client, run, std::stoul(arguments[2]));
            } else {
                const std::vector<Question> questions = questionsFor(recommender, workspace, std::stoul(arguments[2]));
                std::printf("on %zu impressions, ", questions.size());
                arguments[1] == "speed"           ? timeAll(recommender, workspace, questions)
                : arguments[1] == "games"         ? printGames(recommender, questions)
                : arguments[1] == "contributions" ? timeContributions(recommender, questions)
                                                  : compareWithLongRun(recommender, questions);
            }
            std::fflush(stdout);
        }
    }
    return 0;
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
