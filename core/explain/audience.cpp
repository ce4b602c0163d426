#include "core/explain/audience.h"

#include "core/explain/signal_effects.h"
#include "core/runtime/run_data.h"
#include "core/values/statistics.h"

#include <algorithm>
#include <set>

namespace newsglass {

Case shownTo(const Workspace& workspace, const Impression& other, const Question& question) {
    const Conditions& own = question.shown.conditions;
    return {
        workspace.articles(other.history),
        question.shown.candidates,
        {.articleGate = own.articleGate, .interventions = own.interventions, .reader = other.reader, .time = own.time}};
}

Audience audienceOf(Recommender& recommender, const Workspace& workspace, const Question& question,
                    const std::string& reader, const Progress& progress) {
    constexpr int mostReaders = 40;
    const std::vector<ImpressionKey> keys =
        workspace.sampleImpressions(defaultSplit(workspace, recommender.run()), mostReaders);
    std::set<std::string> seen{reader};
    std::vector<Case> cases;
    for (const ImpressionKey key : keys) {
        if (const StoredImpression other = workspace.impression(key);
            !other.history.empty() && seen.insert(other.reader).second) {
            cases.push_back(shownTo(workspace, other, question));
        }
    }

    Audience audience;
    std::size_t high = 0;
    for (const std::vector<float>& scores : recommender.score(cases, {{}, progress.stop})) {
        audience.advantages.push_back(question.advantageIn(scores));
        audience.ranks.push_back(ranksOf(scores, question.shown.candidates)[question.candidate]);
        // A tie counts against it, since every reader draws the same lots.
        const auto worstRank =
            std::ranges::count_if(scores, [&](float score) { return score >= scores[question.candidate]; });
        high += 4 * worstRank <= std::ssize(scores) ? 1 : 0;
        const int rank = question.ranks.at(question.candidate);
        const double advantage = audience.advantages.back();
        audience.asHigh += (question.rival ? advantage > 0 : audience.ranks.back() <= rank) ? 1 : 0;
        audience.asLow += (question.rival ? advantage < 0 : audience.ranks.back() >= rank) ? 1 : 0;

        Question theirs = question;
        theirs.shown.conditions = cases[audience.ranks.size() - 1].conditions;
        double content = advantage;
        for (const SignalEffect& signal : effectsOfSignals(recommender, theirs)) {
            content -= signal.effect;
        }
        audience.everyone += content / static_cast<double>(cases.size());
    }
    if (std::vector<int> sorted = audience.ranks; !sorted.empty()) {
        std::ranges::sort(sorted);
        audience.medianRank = sorted[sorted.size() / 2];
        audience.highForAll = sorted.size() >= fewestCases && 5 * high >= 4 * sorted.size();
    }
    return audience;
}

} // namespace newsglass
