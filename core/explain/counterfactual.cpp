#include "core/explain/counterfactual.h"

#include "core/explain/click_game.h"

#include <algorithm>
#include <numeric>

namespace newsglass {
namespace {

/// How many clicks the search tries after its first step: those that did best before.
constexpr std::size_t shortlist = 12;

/// The most clicks that are left out to lift a candidate. More would be another reader.
constexpr int mostToRise = 10;
/// How many of the best candidates one that is to rise is tried against, before all confirm it.
constexpr int mostContenders = 50;

/// How far a candidate is from having `overtakers` others above it; or if it `rises`, from having fewer.
struct Lead {
    /// The lead, negative once the target is met by more than rounding, which differs between batches.
    double operator()(std::vector<float> scores) const {
        const double own = scores[candidate];
        const double size = std::max(std::ranges::max(scores), -std::ranges::min(scores));
        scores.erase(scores.begin() + static_cast<std::ptrdiff_t>(candidate));
        std::ranges::nth_element(scores, scores.begin() + overtakers - 1, std::greater());
        return sign() * (own - scores[overtakers - 1]) + 2e-6 * size;
    }

    double sign() const { return rises ? -1 : 1; }

    std::size_t candidate = 0;
    int overtakers = 1;
    bool rises = false;
};

class Search {
public:
    Search(Recommender& recommender, const Clicks& clicks, const Grouping& players, const Case& contest, Lead lead,
           const Progress& progress)
        : recommender_(recommender),
          clicks_(clicks),
          players_(players),
          contest_(contest),
          lead_(lead),
          progress_(progress),
          kept_(players.size(), true) {}

    /// Searches, and returns the players to keep.
    std::optional<Coalition> run() {
        if (!removeGreedily()) {
            return std::nullopt;
        }
        for (auto back = flips(playersThatAre(false)); back.size() > 1 && back.front().first < 0 && !isOutOfBudget();
             back = flips(playersThatAre(false))) {
            kept_[back.front().second] = true;
        }
        return kept_;
    }

    bool isOutOfBudget() const { return recommender_.budget() && runs_ > recommender_.budget()->method; }

private:
    std::vector<int> playersThatAre(bool kept) const {
        std::vector<int> players;
        for (int player = 0; player < players_.size(); ++player) {
            if (kept_[player] == kept) {
                players.push_back(player);
            }
        }
        return players;
    }

    /// The lead with each of these players switched alone, smallest first.
    std::vector<std::pair<double, int>> flips(const std::vector<int>& players) {
        runs_ += std::ssize(players);
        std::vector<Coalition> tried(players.size(), kept_);
        for (std::size_t i = 0; i < players.size(); ++i) {
            tried[i][players[i]].flip();
        }
        std::vector<std::pair<double, int>> leads;
        std::vector<double> overMean(players_.size());
        for (const std::vector<float>& scores :
             clicks_.scores(recommender_, contest_, players_.clicks(tried), progress_)) {
            const int player = players[leads.size()];
            overMean[player] = scores[lead_.candidate] -
                               std::accumulate(scores.begin(), scores.end(), 0.0) / static_cast<double>(scores.size());
            leads.emplace_back(lead_(scores), player);
        }
        // Among candidates that tie with it the lead cannot move, so the one that sinks it most goes first.
        std::ranges::sort(leads, {}, [&](const auto& flip) {
            return std::tuple(flip.first, lead_.sign() * overMean[flip.second], flip.second);
        });
        return leads;
    }

    bool removeGreedily() {
        for (std::vector<int> options = playersThatAre(true); !options.empty() && !isOutOfBudget();) {
            const std::vector<std::pair<double, int>> leads = flips(options);
            kept_[leads.front().second] = false;
            if (leads.front().first < 0) {
                return true;
            }
            if (lead_.rises && std::ranges::count(kept_, false) >= mostToRise) {
                return false;
            }
            options.clear();
            for (const auto& [lead, player] : std::span(leads).subspan(1, std::min(shortlist, leads.size() - 1))) {
                options.push_back(player);
            }
            if (options.size() < shortlist / 2) {
                options = playersThatAre(true);
            }
        }
        return false;
    }

    Recommender& recommender_;
    const Clicks& clicks_;
    const Grouping& players_;
    const Case& contest_;
    Lead lead_;
    const Progress& progress_;
    Coalition kept_;
    std::int64_t runs_ = 0;
};

/// What a re-run without these articles gives. The question has its ranks.
Counterfactual rerunWithout(Recommender& recommender, const Question& question, std::vector<ArticleRef> remove,
                            bool rises) {
    std::vector<std::string> ids(remove.size());
    std::ranges::transform(remove, ids.begin(), &Article::id);
    Case edited = question.shown;
    edited.history = historyWithout(edited.history, recommender.window(), ids);
    const std::vector<float> scores = recommender.score(edited);
    Counterfactual result{std::move(remove), ranksOf(scores, edited.candidates)[question.candidate],
                          question.advantageIn(scores)};
    const float own = scores[question.candidate];
    for (const int other : orderOf(scores, edited.candidates)) {
        const bool wasAbove = question.ranks[other] < question.ranks[question.candidate];
        if (!result.overtaker && (rises ? wasAbove && scores[other] < own : !wasAbove && scores[other] > own)) {
            result.overtaker = edited.candidates[other];
        }
    }
    return result;
}

/// The candidates that the search scores, and the lead among them. `edge` is the last rank above the target's line.
std::pair<Case, Lead> contestFor(const Question& question, Target target, int edge) {
    if (target.needsRival()) {
        return {question.compared(), {.rises = target.rises()}};
    }
    if (!target.rises()) {
        return {question.shown, {question.candidate, edge}};
    }
    Case contest = question.compared();
    contest.candidates.resize(1);
    for (std::size_t place = 0; place < question.ranks.size(); ++place) {
        if (place != question.candidate && question.ranks[place] <= edge + mostContenders) {
            contest.candidates.push_back(question.shown.candidates[place]);
        }
    }
    return {contest, {0, edge, true}};
}

/// How many of the players that are not `kept` move the advantage away from the target when they alone are left out.
int countContrary(const Game& advantages, const Grouping& players, const Coalition& kept, const Lead& lead) {
    std::vector<Coalition> tried{Coalition(kept.size(), true)};
    for (std::size_t player = 0; player < kept.size(); ++player) {
        if (!kept[player]) {
            tried.emplace_back(kept.size(), true)[player] = false;
        }
    }
    const std::vector<double> values = advantages(players.clicks(tried));
    return static_cast<int>(std::ranges::count_if(
        values, [&](double value) { return lead.sign() * (value - values[0]) > 1e-4 * std::abs(values[0]); }));
}

} // namespace

void requireRival(const Question& question, Target target) {
    if (target.needsRival() && !question.rival) {
        throw UsageError("The target \"" + target.text() + "\" needs a rival; name one with --versus.");
    }
}

CounterfactualSearch findCounterfactual(Recommender& recommender, const Question& question, Target target,
                                        std::span<const Theme> themes, const Progress& progress) {
    requireRival(question, target);
    const Question asked = question.ranks.empty() ? ranked(recommender, question) : question;
    const int rank = asked.ranks[asked.candidate];
    const int edge = target.needsRival() ? asked.ranks[*asked.rival] - (target.rises() ? 0 : 1)
                     : target.top > 0    ? target.top
                                         : rank;
    const bool noRoom = !target.needsRival() && edge >= std::ssize(asked.ranks);
    CounterfactualSearch search{target,
                                (rank > edge) != target.rises() || (noRoom && target.kind == Target::Kind::Rank)};
    if (search.alreadyMet || noRoom) {
        return search;
    }

    const Clicks clicks(asked.shown.history, recommender.window());
    const auto [contest, lead] = contestFor(asked, target, edge);
    const auto find = [&](const Grouping& players) -> std::optional<Counterfactual> {
        Search searcher(recommender, clicks, players, contest, lead, progress);
        const std::optional<Coalition> kept = searcher.run();
        search.outOfBudget = search.outOfBudget || searcher.isOutOfBudget();
        if (!kept) {
            return {};
        }
        std::vector<ArticleRef> remove;
        const Coalition keptClicks = players.clicks({&*kept, 1}).front();
        for (int click = 0; click < clicks.size(); ++click) {
            if (!keptClicks[click]) {
                remove.push_back(clicks.players()[click].article);
            }
        }
        Counterfactual found = rerunWithout(recommender, asked, std::move(remove), target.rises());
        found.throughRivals = countContrary(advantageGame(recommender, asked, clicks, progress), players, *kept, lead);
        const bool met =
            target.needsRival() ? lead.sign() * found.advantageAfter < 0 : (found.rankAfter > edge) != target.rises();
        return met ? std::optional(std::move(found)) : std::nullopt;
    };
    search.byThemes = themes.empty() ? std::nullopt : find(Grouping(clicks, themes));
    if (search.byThemes) {
        std::ranges::copy_if(themes, std::back_inserter(search.byThemes->themes), [&](const Theme& theme) {
            return std::ranges::count(search.byThemes->remove, theme.clicks.front()->id, &Article::id) > 0;
        });
    }
    search.found = find(Grouping(clicks));
    return search;
}

} // namespace newsglass
