#include "core/explain/audit.h"
#include "core/explain/driving_clicks.h"
#include "core/explain/explain.h"
#include "core/values/percent.h"
#include "datasets/counted.h"
#include "datasets/plain_text.h"

#include <algorithm>
#include <cmath>

namespace newsglass {
namespace {

std::string ordinal(int number) {
    constexpr std::array endings{"th", "st", "nd", "rd"};
    return std::to_string(number) + endings[number % 10 < 4 && number % 100 / 10 != 1 ? number % 10 : 0];
}

std::string quoted(const Article& article) {
    return "“" + (article.title.empty() ? article.id : article.title) + "”";
}

std::string placing(const Explanation& explanation, bool namesTies) {
    const std::string rank = "Ranked " + ordinal(explanation.rank);
    const std::string model = explanation.isStandIn ? "the " + explanation.model + " stand-in" : explanation.model;
    if (!explanation.rivalRank) {
        const bool tied = namesTies && explanation.tiedWith > 0;
        return rank + " of " + std::to_string(explanation.candidates) + " by " + model +
               (tied ? " (by lot, in a tie with " + counted(explanation.tiedWith, "other") + ")" : "");
    }
    const char* relation = namesTies && explanation.tiedWithRival      ? ", by lot, in a tie with "
                           : explanation.rank < *explanation.rivalRank ? ", above "
                                                                       : ", below ";
    return rank + " by " + model + relation + quoted(*explanation.references.at(0)) + " (" +
           ordinal(*explanation.rivalRank) + ")";
}

/// Names clicks in a sentence: "the click on “A”", or "two Sport clicks, above all “A”".
std::string naming(std::span<const ClickEffect> clicks, const ValueNames& names) {
    const Article& first = *clicks.front().article;
    if (clicks.size() == 1) {
        return "the click on " + quoted(first);
    }
    const bool alike = !first.category.empty() && std::ranges::all_of(clicks, [&](const ClickEffect& click) {
        return click.article->category == first.category;
    });
    const std::string category = names.nameOf(categoryField, first.category);
    const std::string kind = !alike                       ? "clicks"
                             : numberIn<double>(category) ? "clicks in category " + category
                                                          : category + " clicks";
    return (clicks.size() == 2 ? "two " : "three ") + kind +
           (clicks[1].effect / clicks[0].effect < 0.8 ? ", above all " : ", such as ") + quoted(first);
}

/// Names the driving clicks, and with them any that is nearly as strong as the first.
std::string reason(const ClickEffects& effects, double negligible, const ValueNames& names) {
    const DrivingClicks push(effects);
    const auto& [up, pushing] = push;
    if (std::abs(effects.advantage - effects.baseline) < negligible || pushing.empty()) {
        const auto moves = [=](const ClickEffect& click) { return std::abs(click.effect) >= negligible; };
        return std::ranges::any_of(effects.clicks, moves) ? "; this reader’s clicks for and against it cancel out"
                                                          : "; this reader’s clicks make next to no difference to that";
    }
    std::size_t named = push.driving();
    while (named < std::min(pushing.size(), DrivingClicks::mostDriving) &&
           pushing[named].effect / pushing[0].effect >= 0.75) {
        ++named;
    }
    const double share = push.shareOf(named);
    if (share < 1.0 / 3) {
        return std::string("; no click stands out, as ") + std::to_string(pushing.size()) +
               (up ? " clicks each raise it" : " clicks each lower it") + " a little";
    }
    double ofSignals = 0;
    for (const SignalEffect& signal : effects.signalEffects) {
        ofSignals += std::max(up ? signal.effect : -signal.effect, 0.0);
    }
    const double ofClicks = std::abs(effects.advantage - effects.baseline);
    const std::string extent = share * ofClicks < (ofClicks + ofSignals) / 2 ? "partly" : "mostly";
    return (up ? ", " + extent + " because of " : ", held back " + extent + " by ") +
           naming(std::span(pushing).first(named), names);
}

/// The clicks' part, in a sentence that has named another reason.
std::string clicksAside(const ClickEffects& effects, double direction, double negligible) {
    const double ofClicks = direction * (effects.advantage - effects.baseline);
    if (effects.clicks.empty()) {
        return "; the reader has no history";
    }
    if (std::ranges::all_of(effects.clicks,
                            [=](const ClickEffect& click) { return std::abs(click.effect) < negligible; })) {
        return "; this reader’s clicks make next to no difference";
    }
    if (std::abs(ofClicks) < 0.1 * std::abs(effects.advantage)) {
        return "; this reader’s clicks matter little";
    }
    return std::string("; this reader’s clicks ") + (effects.advantage > effects.baseline ? "raise it" : "lower it") +
           (ofClicks > 0 ? " too" : "");
}

/// Names a signal, or the article itself, where that moves the advantage its way further than the clicks do. Else
/// empty.
std::string reasonBesideClicks(const ClickEffects& effects, double negligible) {
    const double direction = effects.advantage >= 0 ? 1 : -1;
    const auto push = [&](double effect) { return std::max(direction * effect, 0.0); };
    const double ofClicks = push(effects.advantage - effects.baseline);
    const double ofContent = push(effects.contentBaseline());
    double ofSignals = 0;
    for (const SignalEffect& each : effects.signalEffects) {
        ofSignals += push(each.effect);
    }
    if (std::max(ofSignals, ofContent) <= std::max(ofClicks, negligible) ||
        (effects.clicks.empty() && ofContent > ofSignals)) {
        return {};
    }
    std::string subject = "the article itself, as for a reader with no clicks";
    double strongest = ofContent;
    if (ofSignals >= ofContent) {
        constexpr std::array subjects{"its trend", "its age", "this reader’s earlier visits"};
        const SignalEffect signal =
            std::ranges::max(effects.signalEffects, {}, [&](const SignalEffect& each) { return push(each.effect); });
        subject = subjects.at(static_cast<std::size_t>(signal.signal)) + (" (" + signal.facts + ")");
        if (signal.facts == SignalFacts().text(Signal::Fatigue)) {
            subject = "being new to this reader, unlike other candidates";
        }
        strongest = push(signal.effect);
    }
    const std::string extent = strongest >= (ofSignals + ofClicks + ofContent) / 2 ? "mostly" : "partly";
    return (direction > 0 ? ", " + extent + " because of " : ", held back " + extent + " by ") + subject +
           clicksAside(effects, direction, negligible);
}

} // namespace

std::string sentenceOf(const Explanation& explanation, const ValueNames& names) {
    const ClickEffects& effects = explanation.effects ? *explanation.effects : explanation.leaveOneOut;
    const std::string start = placing(explanation, !effects.clicks.empty() || effects.advantage != 0);
    if (explanation.references.empty()) {
        return start + "; with no other candidate, there is nothing to explain.";
    }
    const bool namesReasons = effects.method != Method::Attention && effects.method != Method::Random;
    const double negligible = 1e-4 * (explanation.spread > 0 ? std::min(explanation.spread, 1.0) : 1);
    if (const std::string other = namesReasons ? reasonBesideClicks(effects, negligible) : ""; !other.empty()) {
        return start + other + ".";
    }
    if (effects.clicks.empty()) {
        return start +
               (effects.advantage == 0
                    ? ", but with no history all candidates tie, so that rank is only drawn by lot."
                    : ", for a reader with no history: no click explains it, only what the model gives a newcomer.");
    }
    if (effects.method == Method::Attention) {
        return start + ", which looked most at " + quoted(*effects.clicks[effects.ranked().front()].article) +
               "; that need not be what moved it.";
    }
    if (effects.method == Method::Random) {
        return start + "; the clicks are in a random order, which explains nothing.";
    }
    const auto& audience = explanation.audience;
    return start + reason(effects, negligible, names) +
           (audience && audience->highForAll ? "; but it ranks high for nearly every reader of the " +
                                                   std::to_string(audience->ranks.size()) + " tried."
                                             : ".");
}

std::string verdictOf(const Audit& audit) {
    const MethodAudit& shapley = *audit.find(Method::Shapley);
    const std::string sample =
        " on " + std::to_string(audit.impressions) + (audit.impressions == 1 ? " impression" : " impressions");
    if (audit.impressions < fewestCases) {
        return "No verdict on " + audit.model + " can rest" + sample + "; audit at least ten.";
    }
    if (!shapley.deletion.empty() &&
        std::ranges::count(shapley.deletion, shapley.deletion.front()) == std::ssize(shapley.deletion)) {
        return "No click changes " + audit.model + "’s scores" + sample + ", so there are no reasons to test.";
    }
    if (shapley.overRandom.low <= 0) {
        return audit.model + "’s explanations are not shown to hold" + sample +
               ": removing the clicks that they name does no more than removing random ones.";
    }
    std::string verdict = audit.model + "’s explanations hold" + sample +
                          ": removing the clicks that they name does more than removing random ones";
    if (const MethodAudit* attention = audit.find(Method::Attention); attention && attention->overRandom.low <= 0) {
        verdict += ", while its attention is not shown to beat chance";
    } else if (shapley.overAttention) {
        verdict += shapley.overAttention->low > 0 ? " or those that its attention names"
                                                  : ", and is not shown to do more than its attention";
    }
    if (audit.recovery && audit.recovery->cases >= fewestCases) {
        verdict += "; they find a planted cause in " + percent(audit.recovery->shapley) + " of " +
                   std::to_string(audit.recovery->cases) + " cases, where chance finds " +
                   percent(audit.recovery->chance);
    }
    return verdict + ".";
}

} // namespace newsglass
