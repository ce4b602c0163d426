#include "core/recommend/signal_layer.h"

#include "core/models/common_settings.h"

#include <algorithm>
#include <numeric>

namespace newsglass {

bool SignalLayer::isOn(const Conditions& conditions) const {
    return std::ranges::none_of(conditions.interventions, [&](const Intervention& each) {
        return each == intervene::set(model_, setting::addsSignals.key, "off") ||
               each == intervene::set(model_, setting::addsSignals.key, "false");
    });
}

std::vector<SignalFacts> SignalLayer::factsOn(std::span<const ArticleRef> candidates,
                                              const Conditions& conditions) const {
    std::vector<SignalFacts> facts = events_->factsOn(candidates, conditions.reader, conditions.time, delay_);
    for (const auto& [model, kind, arguments] : conditions.interventions) {
        for (std::size_t place = 0; model == model_ && kind == intervene::olderKind && place < facts.size(); ++place) {
            if (candidates[place]->id == arguments.at(0)) {
                facts[place].ageHours = std::max(facts[place].ageHours + parseHours(arguments.at(1)), 0.0);
            }
        }
    }
    return facts;
}

std::vector<SignalTerms> SignalLayer::plainTermsOf(std::span<const ArticleRef> candidates,
                                                   const Conditions& conditions) const {
    std::vector<SignalTerms> terms(candidates.size());
    std::ranges::transform(factsOn(candidates, conditions), terms.begin(),
                           [&](const SignalFacts& facts) { return curves_.termsOf(facts); });
    return terms;
}

std::vector<SignalTerms> SignalLayer::termsOf(const Case& scored) const {
    const Conditions& conditions = scored.conditions;
    if (!isOn(conditions)) {
        return std::vector<SignalTerms>(scored.candidates.size());
    }
    std::vector<SignalTerms> terms = plainTermsOf(scored.candidates, conditions);
    for (const Intervention& evened : conditions.interventions) {
        if (evened.model != model_ || evened.kind != intervene::evenSignalKind) {
            continue;
        }
        const auto signal = static_cast<std::size_t>(parseSignal(evened.arguments.at(0)));
        const auto isEvened = [&](const ArticleRef& article) { return article->id == evened.arguments.at(1); };
        std::vector<ArticleRef> others = conditions.slate ? *conditions.slate : scored.candidates;
        std::erase_if(others, isEvened);
        double sum = 0;
        for (const SignalTerms& other : plainTermsOf(others, conditions)) {
            sum += other.at(signal);
        }
        for (std::size_t place = 0; place < terms.size() && !others.empty(); ++place) {
            if (isEvened(scored.candidates[place])) {
                terms[place].at(signal) = static_cast<float>(sum / static_cast<double>(others.size()));
            }
        }
    }
    return terms;
}

void SignalLayer::addTo(std::span<const Case> cases, Scores& scores) const {
    std::vector<SignalTerms> terms;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        // An explainer asks about the same candidates with many histories.
        if (i == 0 || cases[i].candidates != cases[i - 1].candidates ||
            cases[i].conditions != cases[i - 1].conditions) {
            terms = termsOf(cases[i]);
        }
        for (std::size_t place = 0; place < scores[i].size(); ++place) {
            scores[i][place] += std::accumulate(terms[place].begin(), terms[place].end(), 0.0F);
        }
    }
}

} // namespace newsglass
