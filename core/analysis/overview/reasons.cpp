#include "core/analysis/overview/reasons.h"

#include "core/analysis/overview/overview_store.h"
#include "core/data/corpus_words.h"
#include "core/explain/click_game.h"
#include "core/explain/clicks.h"
#include "core/explain/theme_game.h"
#include "core/explain/words.h"
#include "core/runtime/trained_recommender.h"
#include "core/values/statistics.h"

#include <algorithm>
#include <map>

namespace newsglass::overview {
namespace {

std::vector<WordReason> strongestWords(std::span<const ArticleWords> articles, const std::set<std::string>& filler) {
    constexpr std::size_t most = 5;
    std::map<std::string, double> sums;
    for (const ArticleWords& article : articles) {
        for (const Field field : allFields) {
            for (std::size_t token = 0; token < article.effects[field].size(); ++token) {
                sums[article.text.tokens[field].at(token).word] += article.effects[field][token];
            }
        }
    }
    std::vector<WordReason> words;
    for (const auto& [word, effect] : sums) {
        if (effect > 0 && !filler.contains(word)) {
            words.push_back({word, effect});
        }
    }
    std::ranges::stable_sort(words, std::greater(), &WordReason::effect);
    words.resize(std::min(words.size(), most));
    return words;
}

void explainClicks(Reasons& reasons, Recommender& recommender, const Workspace& workspace, const Question& question,
                   const Progress& progress) {
    const ClickEffects effects = leaveOneOutEffects(recommender, question, progress);
    const auto indexOf = [&](std::size_t click) {
        return workspace.findArticle(effects.clicks[click].article->id).value();
    };
    const std::vector<std::size_t> order = effects.ranked();
    reasons.clicks = static_cast<int>(order.size());
    if (recommender.has(Ability::Attention)) {
        const ClickEffects attention = attentionWeights(recommender, question);
        reasons.attended = indexOf(attention.ranked().front());
        reasons.agreement = kendallTau(attention.values(), effects.values());
    }
    if (const double effect = effects.clicks[order.front()].effect; effect > 0) {
        reasons.strongest = indexOf(order.front());
        reasons.effect = effect;
    }

    const std::optional<Budget> budget = recommender.budget();
    const ThemeEffects themes =
        themeEffects(recommender, question, themesOf(recommender, workspace, question, progress),
                     budget ? std::optional(budget->firstAnswer) : std::nullopt, progress);
    if (const ThemeEffect* leading = themes.strongest(true)) {
        reasons.ofTheme = workspace.findArticle(leading->sharedBy(effects).front().article->id).value();
        reasons.themeEffect = leading->effect;
    }

    const Clicks clicks(question.shown.history, recommender.window());
    std::vector<Coalition> without(std::min<std::size_t>(order.size(), 3), clicks.all());
    for (std::size_t tried = 0; tried < without.size(); ++tried) {
        without[tried][order[tried]] = false;
    }
    const Case base{{}, question.shown.candidates, heldCase(recommender, question).conditions};
    for (std::size_t tried = 0;
         const std::vector<float>& scores : clicks.scores(recommender, base, without, progress)) {
        const auto ahead =
            std::ranges::count_if(scores, [&](float score) { return score > scores[question.candidate]; });
        if (ahead + 1 > reasons.rankWithout) {
            reasons.rankWithout = static_cast<int>(ahead) + 1;
            reasons.hinge = indexOf(order[tried]);
        }
        ++tried;
    }
}

/// The reasons for one pick.
Reasons explainPick(Recommender& recommender, const Workspace& workspace, const LogTable& log, const Pick& pick,
                    Depth depth, const Progress& progress) {
    const StoredImpression impression = workspace.impression(log.keys[pick.row]);
    Question question{.shown = workspace.caseOf(impression), .seed = seedOf(impression)};
    question.candidate = placeOf(question.shown, workspace.article(pick.candidate));
    question = ranked(recommender, std::move(question));
    Reasons reasons{.pick = pick, .hasWords = depth == Depth::Words};
    if (!impression.history.empty()) {
        explainClicks(reasons, recommender, workspace, question, progress);
    }
    if (reasons.hasWords) {
        const auto corpus = CorpusWords::of(workspace, progress);
        const std::vector strongest = reasons.strongest == noArticle
                                          ? std::vector<ArticleRef>()
                                          : std::vector{workspace.article(reasons.strongest)};
        const WordEffects words = recommender.has(Ability::Gradients)
                                      ? integratedGradients(recommender, question, progress)
                                      : leaveWordsOut(recommender, question, strongest, progress);
        reasons.ownWords = strongestWords({&words.candidate, 1}, corpus->filler);
        reasons.historyWords = strongestWords(words.clicks, corpus->filler);
    }
    return reasons;
}

std::optional<Reasons> recall(const Workspace& workspace, const LogTable& log, const RecommenderId& run,
                              const Pick& pick, Depth depth) {
    std::optional<Reasons> stored = store::reasons(workspace, log, run, pick);
    return stored && (stored->hasWords || depth == Depth::Clicks) ? stored : std::nullopt;
}

} // namespace

std::optional<std::vector<Reasons>> recallReasons(const Workspace& workspace, const LogTable& log,
                                                  const RecommenderId& run, const Picks& picks, Depth depth) {
    std::vector<Reasons> all;
    for (const Pick& pick : picks) {
        std::optional<Reasons> stored = recall(workspace, log, run, pick, depth);
        if (!stored) {
            return {};
        }
        all.push_back(std::move(*stored));
    }
    return all;
}

std::vector<Reasons> reasonsFor(const Workspace& workspace, const LogTable& log, const RecommenderId& run,
                                const Picks& picks, Depth depth, Device device, const Progress& progress) {
    std::unique_ptr<Recommender> recommender;
    std::vector<Reasons> all;
    for (const Pick& pick : picks) {
        progress.report("Explaining a sample", static_cast<double>(all.size()) / static_cast<double>(picks.size()));
        std::optional<Reasons> reasons = recall(workspace, log, run, pick, depth);
        if (!reasons) {
            if (!recommender) {
                recommender = loadRecommender(workspace, workspace.run(run.run), device);
            }
            if (recommender->run().bestEpoch != run.version) {
                throw Error(run.title() + " changed meanwhile; try again.");
            }
            reasons = explainPick(*recommender, workspace, log, pick, depth, {{}, progress.stop});
            store::keepReasons(workspace, log, run, *reasons);
        }
        all.push_back(std::move(*reasons));
    }
    return all;
}

} // namespace newsglass::overview
