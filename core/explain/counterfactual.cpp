#include "core/explain/counterfactual.h"

#include "core/explain/click_game.h"

#include <algorithm>
#include <numeric>

namespace newsglass {
namespace {

/// How many clicks the search tries after its first step: those that did best before.
constexpr std::size_t shortlist = 12;

/// How far a candidate is from having `overtakers` others above it.
struct Lead {
    /// The lead, negative once the overtakers are above by more than rounding, which differs between batches.
    double operator()(std::vector<float> scores) const {
        const double own = scores[candidate];
        scores.erase(scores.begin() + static_cast<std::ptrdiff_t>(candidate));
        std::ranges::nth_element(scores, scores.begin() + overtakers - 1, std::greater());
        return own - scores[overtakers - 1] + 2e-6 * std::max(1.0, std::abs(own));
    }

    std::size_t candidate = 0;
    int overtakers = 1;
};

class Search {
public:
    Search(Recommender& recommender, const Clicks& clicks, Case contest, Lead lead, const Progress& progress)
        : recommender_(recommender),
          clicks_(clicks),
          contest_(std::move(contest)),
          lead_(lead),
          progress_(progress),
          kept_(clicks.all()) {}

    /// Searches, and returns the clicks to keep.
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
        for (int player = 0; player < clicks_.size(); ++player) {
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
        std::vector<double> overMean(clicks_.size());
        for (const std::vector<float>& scores : clicks_.scores(recommender_, contest_, tried, progress_)) {
            const int player = players[leads.size()];
            overMean[player] = scores[lead_.candidate] -
                               std::accumulate(scores.begin(), scores.end(), 0.0) / static_cast<double>(scores.size());
            leads.emplace_back(lead_(scores), player);
        }
        // Among candidates that tie with it the lead cannot move, so the one that sinks it most goes first.
        std::ranges::sort(leads, {},
                          [&](const auto& flip) { return std::tuple(flip.first, overMean[flip.second], flip.second); });
        return leads;
    }

    bool removeGreedily() {
        for (std::vector<int> options = playersThatAre(true); !options.empty() && !isOutOfBudget();) {
            const std::vector<std::pair<double, int>> leads = flips(options);
            kept_[leads.front().second] = false;
            if (leads.front().first < 0) {
                return true;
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
    Case contest_;
    Lead lead_;
    const Progress& progress_;
    Coalition kept_;
    std::int64_t runs_ = 0;
};

Counterfactual describe(const Question& question, const Clicks& clicks, const Coalition& kept,
                        const std::vector<int>& ranksBefore, const std::vector<float>& scores) {
    Counterfactual result{.rankAfter = ranksOf(scores, question.shown.candidates)[question.candidate]};
    for (int player = 0; player < clicks.size(); ++player) {
        if (!kept[player]) {
            result.remove.push_back(clicks.players()[player].article);
        }
    }
    result.advantageAfter = question.advantageIn(scores);
    for (const int other : orderOf(scores, question.shown.candidates)) {
        if (!result.overtaker && scores[other] > scores[question.candidate] &&
            ranksBefore[other] > ranksBefore[question.candidate]) {
            result.overtaker = question.shown.candidates[other];
        }
    }
    return result;
}

} // namespace

void requireRival(const Question& question, Target target) {
    if (target.kind == Target::Kind::Rival && !question.rival) {
        throw UsageError("The target \"rival\" needs a rival; name one with --versus.");
    }
}

CounterfactualSearch findCounterfactual(Recommender& recommender, const Question& question, Target target,
                                        const Progress& progress) {
    const bool versus = target.kind == Target::Kind::Rival;
    requireRival(question, target);
    const std::vector<ArticleRef>& candidates = question.shown.candidates;
    const std::vector<float> before = recommender.score(question.shown, {{}, progress.stop});
    const std::vector<int> ranks = ranksOf(before, candidates);
    const int rank = ranks[question.candidate];
    const int edge = target.kind == Target::Kind::Top ? target.top : rank; // The worst rank that is still no success.
    const bool last = target.kind == Target::Kind::Rank && rank == std::ssize(candidates);
    CounterfactualSearch search{target, versus ? rank > ranks[*question.rival] : rank > edge || last};
    if (search.alreadyMet || (!versus && edge >= std::ssize(candidates))) {
        return search;
    }

    const Clicks clicks(question.shown.history, recommender.window());
    const Lead lead = versus ? Lead() : Lead{question.candidate, edge};
    Search searcher(recommender, clicks, versus ? question.compared() : question.shown, lead, progress);
    const std::optional<Coalition> kept = searcher.run();
    search.outOfBudget = searcher.isOutOfBudget();
    if (kept) {
        const std::vector<float> after =
            recommender.score({clicks.history(*kept), candidates, question.shown.conditions});
        const std::vector<int> ranksAfter = ranksOf(after, candidates);
        if (ranksAfter[question.candidate] > (versus ? ranksAfter[*question.rival] : edge)) {
            search.found = describe(question, clicks, *kept, ranks, after);
        }
    }
    return search;
}

} // namespace newsglass
