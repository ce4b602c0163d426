#include "core/explain/answer.h"
#include "core/explain/audit_parts.h"
#include "core/explain/clicks.h"
#include "core/explain/theme_game.h"
#include "core/values/random.h"

#include <numeric>

namespace newsglass {
namespace {

constexpr int randomSets = 5;

std::optional<double> meanOf(const std::vector<double>& values) {
    return values.empty()
               ? std::nullopt
               : std::optional(std::reduce(values.begin(), values.end()) / static_cast<double>(values.size()));
}

/// The mean advantage without as many random articles of the history as the leading theme holds.
double withoutRandomClicks(Recommender& recommender, const Question& question, const ThemeEffects& effects,
                           const Progress& progress) {
    std::vector<std::string> all;
    for (const Theme& theme : effects.list()) {
        std::ranges::move(theme.ids(), std::back_inserter(all));
    }
    Random random(question.seed);
    std::vector<std::vector<std::string>> sets;
    for (int set = 0; set < randomSets; ++set) {
        random.shuffle(all);
        sets.emplace_back(all.begin(), all.begin() + std::ssize(effects.leading()->theme.clicks));
    }
    double mean = 0;
    for (const Removal& removal : removalsOf(recommender, question, sets, progress)) {
        mean += removal.advantage / randomSets;
    }
    return mean;
}

/// For each comparison of two seeds, 1 where they agree and else 0.
struct Agreements {
    std::vector<double> theme;
    std::vector<double> click;
    std::vector<double> confirmed;

    void add(Recommender& recommender, std::span<Recommender* const> seeds, const Question& question,
             const ThemeEffects& own, const Progress& progress) {
        const auto strongestClick = [&](Recommender& run) {
            return leaveOneOutEffects(run, question, progress).ranked().front();
        };
        const std::size_t first = theme.size();
        const std::size_t ownClick = strongestClick(recommender);
        std::vector<bool> stable;
        for (Recommender* seed : seeds) {
            const Stability pair = stabilityOf(own, {&seed, 1}, question, progress).value();
            theme.push_back(pair.agreeing - 1);
            stable.push_back(pair.stable);
            click.push_back(strongestClick(*seed) == ownClick ? 1 : 0);
        }
        for (std::size_t second = first; seeds.size() > 1 && second < theme.size(); ++second) {
            if (stable[second - first]) {
                confirmed.push_back(theme[second + 1 < theme.size() ? second + 1 : first]);
            }
        }
    }
};

} // namespace

std::optional<ThemeAudit> auditThemes(Recommender& recommender, const Workspace& workspace,
                                      std::span<const Question> questions, std::span<const std::string> readers,
                                      std::span<Recommender* const> otherSeeds, const Progress& progress) {
    const auto count = static_cast<double>(questions.size());
    double named = 0;
    std::vector<double> falls;
    std::vector<double> leads;
    Agreements agreements;
    for (std::size_t place = 0; place < questions.size(); ++place) {
        progress.report("Auditing themes", static_cast<double>(place) / count);
        const Question& question = questions[place];
        const Explanation explanation =
            explainClicks(recommender, workspace, question, {.method = Method::Random, .reader = readers[place]},
                          {{}, progress.stop});
        named += answerOf(explanation).reason == Reason::None ? 0 : 1;
        const ThemeEffects& effects = explanation.themes;
        if (effects.leading() != nullptr && effects.themes.size() > 1) {
            const double without = effects.leading()->without.value().advantage;
            falls.push_back(effects.advantage - without);
            leads.push_back(withoutRandomClicks(recommender, question, effects, progress) - without);
            if (!otherSeeds.empty()) {
                agreements.add(recommender, otherSeeds, question, effects, progress);
            }
        }
    }
    if (falls.empty()) {
        return {};
    }
    return ThemeAudit{.named = named / count,
                      .cases = static_cast<int>(falls.size()),
                      .fall = bootstrap(falls),
                      .overRandom = bootstrap(leads),
                      .seeds = static_cast<int>(otherSeeds.size()) + 1,
                      .sameTheme = meanOf(agreements.theme),
                      .sameClick = meanOf(agreements.click),
                      .stableConfirmed = meanOf(agreements.confirmed)};
}

} // namespace newsglass
