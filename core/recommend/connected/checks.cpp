#include "core/recommend/connected/checks.h"

#include "core/recommend/connected/connected_recommender.h"
#include "core/recommend/connected/handed_over.h"
#include "core/recommend/served_order.h"
#include "core/store/dataset_store.h"
#include "core/values/checksum.h"
#include "core/values/random.h"
#include "datasets/counted.h"
#include "datasets/joined.h"

#include <numeric>
#include <set>

namespace newsglass::connected {
namespace {

using Clock = std::chrono::steady_clock;

std::string numberText(double value) {
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%.2g", value);
    return text.data();
}

std::string splitToTry(const Workspace& workspace) {
    const std::vector<SplitSummary> splits = store::requireData(workspace).splits;
    return std::ranges::count(splits, devSplit, &SplitSummary::name) > 0 ? std::string(devSplit) : splits.at(0).name;
}

/// At most `count` logged cases, those with clicks and a choice first.
std::vector<Case> sampleOf(const Workspace& workspace, int count, int window) {
    std::vector<Case> cases;
    for (const ImpressionKey key : workspace.sampleImpressions(splitToTry(workspace), 2 * count)) {
        Case& logged = cases.emplace_back(workspace.caseOf(workspace.impression(key)));
        logged.history = historyWithout(logged.history, window);
    }
    Random(1).shuffle(cases);
    const auto poor = std::ranges::stable_partition(
        cases, [](const Case& logged) { return !logged.history.empty() && logged.candidates.size() > 1; });
    cases.resize(
        std::min<std::size_t>(count, poor.begin() == cases.begin() ? cases.size() : poor.begin() - cases.begin()));
    return cases;
}

Scores scoresOf(Link& link, std::span<const Case> cases, std::size_t batch, const Progress& progress) {
    Scores scores;
    for (std::size_t first = 0; first < cases.size(); first += batch) {
        std::ranges::move(link.ask(cases.subspan(first, std::min(batch, cases.size() - first)), progress).scores,
                          std::back_inserter(scores));
    }
    return scores;
}

double gapBetween(const Scores& one, const Scores& other) {
    double gap = 0;
    for (std::size_t list = 0; list < one.size(); ++list) {
        for (std::size_t place = 0; place < one[list].size(); ++place) {
            gap = std::max<double>(gap, std::abs(one[list][place] - other[list][place]));
        }
    }
    return gap;
}

class Examination {
public:
    Examination(std::shared_ptr<Link> link, const Workspace& workspace, const Progress& progress)
        : link_(std::move(link)),
          workspace_(workspace),
          progress_(progress),
          cases_(sampleOf(workspace, 8, link_->connection().history)),
          logged_(scoresOf(*link_, cases_, 1, progress)) {
        for (const std::vector<float>& scores : logged_) {
            const auto [least, most] = std::ranges::minmax(scores);
            spread_ = std::max<double>(spread_, most - least);
            size_ = std::max<double>({size_, most, -least});
        }
        rounding_ = 1e-4 * spread_ + 1e-6 * size_;
    }

    Traits run() {
        const std::array steps{&Examination::askTwice,      &Examination::askTogether, &Examination::reorder,
                               &Examination::dropOthers,    &Examination::dropHistory, &Examination::addUnknown,
                               &Examination::swapHistory,   &Examination::lookAtScale, &Examination::dropText,
                               &Examination::askForDetails, &Examination::time,        &Examination::compareWithServed};
        for (std::size_t step = 0; step < steps.size(); ++step) {
            progress_.report("Checking " + link_->name(), static_cast<double>(step) / steps.size());
            (this->*steps[step])();
        }
        return traits_;
    }

private:
    std::size_t batch() const { return traits_.batchable ? link_->connection().batch : 1; }

    /// The scores of the sample after an edit to each case.
    Scores scoresAfter(const std::function<void(Case&)>& edit) {
        std::vector<Case> edited = cases_;
        std::ranges::for_each(edited, edit);
        return scoresOf(*link_, edited, batch(), progress_);
    }

    /// The model's own error for an edited sample; empty if it has none.
    std::string errorAfter(const std::function<void(Case&)>& edit) {
        try {
            scoresAfter(edit);
            return {};
        } catch (const ModelError& failure) {
            return failure.what();
        }
    }

    void say(const char* name, std::optional<bool> passed, std::string text, bool isCaveat = false) {
        traits_.verdicts.push_back({name, passed, std::move(text), isCaveat && passed == false});
    }

    void askTwice() {
        const double gap = gapBetween(logged_, scoresOf(*link_, cases_, 1, progress_));
        traits_.exact = gap == 0;
        say("repeatable", gap <= rounding_,
            gap <= rounding_
                ? "It gives the same answer twice."
                : link_->name() + " answers the same question differently, by up to " + numberText(gap) +
                      ", so its effects are partly noise. Turn off dropout and sampling, or fix their seed.",
            true);
        // The other checks must not take that noise for a finding.
        rounding_ = std::max(rounding_, 3 * gap);
    }

    void askTogether() {
        const double gap = gapBetween(logged_, scoresOf(*link_, cases_, batch(), progress_));
        traits_.batchable = gap <= rounding_;
        say("batched", traits_.batchable,
            traits_.batchable
                ? "A request scores the same alone and in a batch."
                : "A request’s scores differ by up to " + numberText(gap) +
                      " in a batch, as when padding is not masked. So it is asked one request at a time.");
    }

    void reorder() {
        Scores scores = scoresAfter([](Case& edited) { std::ranges::reverse(edited.candidates); });
        std::ranges::for_each(scores, std::ranges::reverse);
        const double gap = gapBetween(logged_, scores);
        traits_.needsSlate = gap > rounding_;
        say("reordered", !traits_.needsSlate,
            !traits_.needsSlate
                ? "The order of the candidates makes no difference."
                : link_->name() + "’s scores move by up to " + numberText(gap) +
                      " when the candidates come in another order, so a rank partly reflects that order. "
                      "Does it return its scores sorted?",
            true);
    }

    void dropOthers() {
        const auto halve = [](Case& edited) { edited.candidates.resize((edited.candidates.size() + 1) / 2); };
        const bool independent = errorAfter(halve).empty() && gapBetween(scoresAfter(halve), logged_) <= rounding_;
        traits_.needsSlate = traits_.needsSlate || !independent;
        say("other_candidates", independent,
            independent ? "A candidate’s score does not depend on the other candidates."
                        : "A candidate’s score depends on the other candidates, so it is always sent all of them.");
    }

    void dropHistory() {
        const std::string error = errorAfter([](Case& edited) { edited.history.clear(); });
        traits_.needsHistory = !error.empty();
        say("empty_history", error.empty(),
            error.empty()
                ? "It scores a reader without clicks."
                : "It cannot score a reader without clicks, so all candidates count as tied for one. " + error);
    }

    void addUnknown() {
        const std::string error = errorAfter([](Case& edited) {
            Article unknown = *edited.candidates.front();
            unknown.id = "newsglass-unknown";
            edited.candidates.front() = std::make_shared<const Article>(std::move(unknown));
        });
        say("unknown_article", error.empty(),
            error.empty()
                ? "It scores an article that it has never seen."
                : "It cannot score an article that it has never seen, so none can be written for it. " + error);
    }

    void swapHistory() {
        if (cases_.front().history.empty()) {
            say("history_matters", std::nullopt, "No reader of the sample has a click to try it on.");
            return;
        }
        std::size_t next = 0;
        const Scores swapped =
            scoresAfter([&](Case& edited) { edited.history = cases_[++next % cases_.size()].history; });
        const Scores cut = scoresAfter([](Case& edited) { edited.history = {edited.history.front()}; });
        const bool matters = std::max(gapBetween(logged_, swapped), gapBetween(logged_, cut)) > rounding_;
        if (!matters && rounding_ > 0.1 * spread_ && spread_ > 0) {
            say("history_matters", std::nullopt, "What the history does cannot be told from its noise or rounding.");
            return;
        }
        say("history_matters", matters,
            matters ? "The history moves its scores."
                    : "Other clicks moved none of " + link_->name() + "’s scores in " +
                          counted(std::ssize(cases_), "impression") +
                          ". If it looks the reader up by id, no click can explain it: have it read the history that "
                          "it is sent.",
            true);
    }

    void lookAtScale() {
        std::set<float> values;
        bool sumToOne = true;
        for (const std::vector<float>& scores : logged_) {
            values.insert(scores.begin(), scores.end());
            sumToOne = sumToOne && std::abs(std::accumulate(scores.begin(), scores.end(), 0.0) - 1) < 1e-3;
        }
        const std::string start = link_->name() + "’s scores ";
        const std::string advice = ", which shrinks the effects near 0 and 1. If so, return the scores before it.";
        std::string fault;
        if (sumToOne && *values.begin() >= 0 && values.size() > 2) {
            fault = start + "sum to 1, as after a softmax" + advice;
        } else if (*values.begin() > 0 && *values.rbegin() < 1 && values.size() > 2) {
            fault = start + "all lie between 0 and 1, as after a sigmoid" + advice;
        } else if (size_ > 1e4 * spread_ && (spread_ > 0 || size_ > 1e4)) {
            fault =
                start +
                "are over 10,000 times as large as their differences, which get lost in rounding. Subtract a constant.";
        } else if (spread_ > 0 && spread_ < 0.01) {
            fault = start + "differ by at most " + numberText(spread_) +
                    ", so its effects print as zeros. Multiply them by a constant.";
        }
        say("unsquashed", fault.empty(),
            fault.empty() ? "Its scores do not look squashed by a sigmoid or a softmax." : fault, true);
    }

    void dropText() {
        // Each article gets another's text, which a model that cannot take a blank one accepts.
        const auto swap = [](Case& edited) {
            for (auto* list : {&edited.history, &edited.candidates}) {
                const std::vector<ArticleRef> originals = *list;
                for (std::size_t place = 0; place < originals.size(); ++place) {
                    Article changed = *originals[place];
                    for (const auto text : {&Article::title, &Article::abstract, &Article::body}) {
                        changed.*text = (*originals[(place / 2 + 1) % originals.size()]).*text;
                    }
                    (*list)[place] = std::make_shared<const Article>(std::move(changed));
                }
            }
        };
        traits_.readsText = errorAfter(swap).empty() && gapBetween(logged_, scoresAfter(swap)) > rounding_;
    }

    void askForDetails() {
        Case sent = std::ranges::max(cases_, {}, [](const Case& logged) { return logged.history.size(); });
        if (sent.history.empty() || link_->connection().protocol != "newsglass") {
            return;
        }
        sent.candidates.resize(1);
        try {
            if (const auto faults = noteDetails(traits_, sent, link_->ask({&sent, 1}, progress_, true).details);
                !faults.empty()) {
                say("details", false, joined(faults, " "));
            }
        } catch (const ModelError& failure) {
            say("details", false, std::string("It fails when it is asked about one candidate. ") + failure.what());
        }
    }

    /// Times ever larger batches of cases like an explanation's, until one has taken long enough to tell.
    void time() {
        Random random(1);
        for (std::size_t size = 8;; size *= 4) {
            std::vector<Case> batchOfCases;
            while (batchOfCases.size() < size) {
                Case& part = batchOfCases.emplace_back(cases_[batchOfCases.size() % cases_.size()]);
                random.shuffle(part.history);
                part.history.resize((part.history.size() + 1) / 2);
                part.candidates.resize(
                    std::min<std::size_t>(part.candidates.size(), traits_.needsSlate ? SIZE_MAX : 9));
            }
            const Clock::time_point start = Clock::now();
            scoresOf(*link_, batchOfCases, batch(), progress_);
            const double seconds = std::chrono::duration<double>(Clock::now() - start).count();
            traits_.secondsPerCase = seconds / static_cast<double>(size);
            if (seconds > 0.3 || size >= 512) {
                break;
            }
        }
        traits_.probes = static_cast<int>(std::clamp(0.2 / traits_.secondsPerCase, 4.0, 32.0));
    }

    void compareWithServed() {
        ConnectedRecommender model({.model = link_->name()}, {link_, traits_});
        const int most = static_cast<int>(std::clamp(2 / traits_.secondsPerCase, 10.0, 200.0));
        Agreement agreement = agreementWithServed(workspace_, splitToTry(workspace_), model, most, progress_);
        for (const SplitSummary& split : store::requireData(workspace_).splits) {
            agreement = agreement.tau ? agreement : agreementWithServed(workspace_, split.name, model, most, progress_);
        }
        if (!agreement.tau) {
            say("served", std::nullopt, "There is no served order to compare it with.");
            return;
        }
        const std::string figure =
            "(Kendall’s τ " + numberText(*agreement.tau) + " on " + counted(agreement.impressions, "impression") + ")";
        say("served", !agreement.isLow(),
            *agreement.tau <= -Agreement::low ? link_->name() + " ranks in about the reverse of the served order " +
                                                    figure + ". Higher scores must mean better."
            : agreement.isLow() ? link_->name() + " agrees little with the served order " + figure +
                                      ", so its reasons may not be those of what was served."
                                : "It agrees with the served order " + figure + ".",
            true);
    }

    std::shared_ptr<Link> link_;
    const Workspace& workspace_;
    const Progress& progress_;
    std::vector<Case> cases_;
    Scores logged_;
    double spread_ = 0;   ///< The largest difference between two scores of one impression.
    double size_ = 0;     ///< The largest score, either way.
    double rounding_ = 0; ///< The largest difference that counts as none.
    Traits traits_;
};

} // namespace

Traits examine(const std::shared_ptr<Link>& link, const Workspace& workspace, const Progress& progress) {
    return Examination(link, workspace, progress).run();
}

std::string hashOfAnswers(Link& link, const Traits& traits, const Workspace& workspace, const Progress& progress) {
    link.followFile(progress);
    const std::vector<Case> cases = sampleOf(workspace, traits.probes, link.connection().history);
    const Answer first = link.ask(std::span(cases).first(1), progress);
    std::uint64_t hash = checksum(first.version);
    if (traits.exact) {
        hash = checksum(first.scores.front(), hash);
        for (const std::vector<float>& scores :
             scoresOf(link, std::span(cases).subspan(1), traits.batchable ? link.connection().batch : 1, progress)) {
            hash = checksum(scores, hash);
        }
    }
    return std::to_string(hash);
}

} // namespace newsglass::connected
