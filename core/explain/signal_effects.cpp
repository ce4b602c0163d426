#include "core/explain/signal_effects.h"

#include "core/recommend/signal_layer.h"

#include <algorithm>

namespace newsglass {
namespace {

/// Words what sets the first of these candidates apart from the others in one signal. An effect is a difference between
/// them, so its own facts alone can read backwards.
std::string causeOf(Signal signal, double effect, std::span<const SignalFacts> facts, bool hasRival) {
    const SignalFacts& own = facts.front();
    const auto others = facts.subspan(1);
    const std::string them = hasRival ? "the rival" : "most other candidates";
    const std::string detail =
        " (" + own.text(signal) + (hasRival ? "; the rival: " + others[0].text(signal) : "") + ")";
    const auto holdsForMost = [&](auto test) { return 2 * std::ranges::count_if(others, test) > std::ssize(others); };
    if (signal == Signal::Trend) {
        const bool unclicked = own.text(signal).starts_with("0 ") || own.windows.back().clicks == 0;
        return effect > 0 && unclicked && !hasRival ? "the other candidates’ weaker trend" : "its trend" + detail;
    }
    if (signal == Signal::Freshness) {
        return (holdsForMost([&](const SignalFacts& other) { return other.ageHours > own.ageHours; })
                    ? "being newer than " + them
                : holdsForMost([&](const SignalFacts& other) { return other.ageHours < own.ageHours; })
                    ? "being older than " + them
                    : "its age") +
               detail;
    }
    if (effect > 0 &&
        std::ranges::any_of(others, [&](const SignalFacts& other) { return other.passes > own.passes; })) {
        return std::string("this reader having passed over ") + (hasRival ? "the rival" : "other candidates") +
               (own.passes > 0 ? " more often" : " before");
    }
    return own.passes > 0 || own.read ? "this reader having met it before" + detail
                                      : "this reader having met " + (hasRival ? them : "other candidates") + " before";
}

} // namespace

std::vector<SignalEffect> effectsOfSignals(const Recommender& recommender, const Question& question) {
    const SignalLayer* layer = recommender.signalLayer();
    if (layer == nullptr || !layer->isOn(question.shown.conditions)) {
        return {};
    }
    const Case compared = question.compared();
    const std::string& article = compared.candidates[0]->id;
    const std::vector<SignalTerms> terms = layer->termsOf(compared);
    const std::vector<SignalFacts> facts = layer->factsOn(compared.candidates, compared.conditions);
    std::vector<SignalEffect> effects;
    for (const Signal signal : allSignals) {
        std::vector<float> own(terms.size());
        std::ranges::transform(terms, own.begin(),
                               [&](const SignalTerms& each) { return each.at(static_cast<std::size_t>(signal)); });
        const double effect = advantageOf(own);
        std::string text = facts[0].text(signal);
        if (std::ranges::count(compared.conditions.interventions,
                               intervene::evenSignal(recommender.run().model, signal, article)) > 0) {
            text = "set to the other candidates’ mean";
        } else if (signal == Signal::Fatigue && facts[0].passes == 0 && !facts[0].read &&
                   std::ranges::count(compared.history, article, &Article::id) > 0) {
            text = "never passed over by this reader"; // They read it where the log has no showing.
        }
        effects.push_back({signal, effect, text, causeOf(signal, effect, facts, question.rival.has_value())});
    }
    return effects;
}

} // namespace newsglass
