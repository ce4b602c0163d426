#include "core/explain/answer.h"

#include "core/explain/driving_clicks.h"
#include "core/recommend/ruling.h"
#include "core/values/statistics.h"
#include "datasets/counted.h"

#include <algorithm>
#include <cmath>

namespace newsglass {
namespace {

// Shares of the push: the sum of all effects that move the advantage the way that it went.
constexpr double mostly = 0.5;
constexpr double partly = 0.25;
constexpr double worthAWord = 0.1;
/// Two effects are alike when the smaller is this share of the greater.
constexpr double alike = 0.8;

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

/// A theme, a signal, or else the article itself, with the size of its effect.
struct Cause {
    double size = 0;
    const ThemeEffect* theme = nullptr;
    const SignalEffect* signal = nullptr;
};

/// The causes that raise the advantage, or else those that lower it. The strongest first.
std::vector<Cause> causesOf(const Explanation& explanation, bool raising) {
    const ThemeEffects& effects = explanation.themes;
    const double sign = raising ? 1 : -1;
    std::vector<Cause> causes{{sign * (effects.baseline - effects.ofSignals())}};
    for (const SignalEffect& signal : effects.signalEffects) {
        causes.push_back({.size = sign * signal.effect, .signal = &signal});
    }
    for (std::size_t place = 0; place < effects.themes.size(); ++place) {
        const ThemeEffect& theme = effects.themes[raising ? place : effects.themes.size() - 1 - place];
        causes.push_back({.size = sign * theme.effect, .theme = &theme});
    }
    const double negligible = 1e-4 * (explanation.spread > 0 ? std::min(explanation.spread, 1.0) : 1);
    std::erase_if(causes, [=](const Cause& cause) { return cause.size <= negligible; });
    std::ranges::stable_sort(causes, std::greater(), &Cause::size);
    return causes;
}

std::string capitalised(std::string text) {
    text.front() = static_cast<char>(std::toupper(text.front()));
    return text;
}

class Writer {
public:
    Writer(const Explanation& explanation, const ValueNames& names)
        : explanation_(explanation),
          effects_(explanation.themes),
          names_(names),
          up_(effects_.advantage >= 0),
          causes_(causesOf(explanation, up_)) {
        for (const Cause& cause : causes_) {
            push_ += cause.size;
        }
        for (const ThemeEffect& each : effects_.themes) {
            clicks_ += each.theme.occurrences;
        }
        answer_.lead = placing(explanation, clicks_ > 0 || effects_.advantage != 0);
    }

    Answer write() && {
        if (explanation_.references.empty()) {
            answer_.lead += "; with no other candidate, there is nothing to explain.";
        } else if (causes_.empty()) {
            answer_.lead += clicks_ == 0
                                ? ", but with no history all candidates tie, so that rank is only drawn by lot."
                                : "; this reader’s clicks make next to no difference to that.";
        } else if (clicks_ == 0 && causes_[0].signal == nullptr) {
            answer_.reason = Reason::Article;
            answer_.lead +=
                ", for a reader with no history: no click explains it, only what the model gives a newcomer.";
        } else {
            leadWithAReason();
            addOtherReaders();
            addSeeds();
        }
        return std::move(answer_);
    }

private:
    void leadWithAReason() {
        const Cause& first = causes_[0];
        const std::vector<Cause> against = causesOf(explanation_, !up_);
        if (!against.empty() && std::abs(effects_.advantage) < worthAWord * push_) {
            answer_.lead += "; what raises it and what lowers it nearly cancel out.";
            add("Most for it: " + subjectOf(up_ ? first : against[0]) + ".");
            add("Most against it: " + subjectOf(up_ ? against[0] : first) + ".");
        } else if (first.theme != nullptr && isForEveryone()) {
            answer_.reason = Reason::Everyone;
            answer_.lead += ", much as for everyone: " + otherReaders();
            addTheme();
        } else if (first.size < partly * push_) {
            answer_.lead += "; no one reason stands out.";
            addTheme();
        } else if (first.theme != nullptr) {
            leadWithTheme(*first.theme);
        } else {
            answer_.reason = first.signal != nullptr ? Reason::Signal : Reason::Article;
            answer_.lead +=
                (up_ ? ", " + extentOf(first.size) + " because of " : ", held back " + extentOf(first.size) + " by ") +
                subjectOf(first) + ".";
            addTheme();
        }
        // Below the top, the question is rather what keeps it there.
        const bool outsideTop =
            !explanation_.rivalRank && usualTarget(explanation_.rank, {}, explanation_.candidates).rises();
        if (up_ && outsideTop && answer_.reason != Reason::None && !against.empty() &&
            against[0].size >= partly * push_) {
            add("Most against it: " + subjectOf(against[0]) + ".");
        }
    }

    void leadWithTheme(const ThemeEffect& leading) {
        const ClickEffect* click = dominantClick(leading);
        const std::string extent = extentOf(std::min(causes_[0].size, click ? std::abs(click->effect) : push_));
        const std::string reading = click ? "read " + quoted(*click->article)
                                          : (leading.theme.occurrences == 1 ? "read an article in " : "reads ") +
                                                nameOf(leading) + " (" + countOf(leading) + ")";
        const std::string others = explanation_.rivalRank ? "the rival" : "other candidates";
        answer_.reason = click ? Reason::Click : Reason::Theme;
        answer_.lead += (up_ ? ", " : ", held back ") + extent + " because this reader " + reading +
                        (up_ ? "." : ", which favours " + others + ".");
        const bool wider = click != nullptr && leading.theme.clicks.size() > 1;
        answer_.lead += removalOf(leading, wider ? "their " + clicksOf(leading) : "");
        if (causes_.size() > 1 && causes_[1].size >= partly * causes_[0].size) {
            add(effectOf(causes_[1]) + (causes_[1].size >= alike * causes_[0].size ? " about as much." : " too."));
        }
    }

    /// Says what the clicks do, where they are not the main reason.
    void addTheme() {
        const auto strongest = std::ranges::find_if(causes_, [](const Cause& cause) { return cause.theme != nullptr; });
        double moved = 0;
        for (const ThemeEffect& each : effects_.themes) {
            moved += std::abs(each.effect);
        }
        if (clicks_ == 0) {
            add("The reader has no history.");
        } else if (strongest != causes_.end() && strongest->size >= worthAWord * push_) {
            const int count = strongest->theme->theme.occurrences;
            add("Of this reader’s clicks, the " + (count == 1 ? "one" : std::to_string(count)) + " in " +
                nameOf(*strongest->theme) + verbFor(count > 1) + " most." + removalOf(*strongest->theme, ""));
        } else if (const ThemeEffect* decisive = mostDecisive()) {
            add(removalOf(*decisive, "this reader’s " + clicksOf(*decisive)).substr(1));
        } else if (const double net = effects_.advantage - effects_.baseline;
                   (net > 0) != up_ && std::abs(net) >= worthAWord * push_) {
            add(std::string("This reader’s clicks ") + (up_ ? "count against it." : "count for it."));
        } else if (moved < partly * push_) {
            add(moved == 0 ? "This reader’s clicks make no difference." : "This reader’s clicks matter little.");
        }
    }

    /// The theme without which the rank changes most; null where none changes it.
    const ThemeEffect* mostDecisive() const {
        const auto change = [&](const ThemeEffect& each) {
            return each.without && !each.without->tied ? std::abs(each.without->rank - explanation_.rank) : 0;
        };
        const auto found = std::ranges::max_element(effects_.themes, {}, change);
        return found != effects_.themes.end() && change(*found) > 0 ? &*found : nullptr;
    }

    void addOtherReaders() {
        if (answer_.reason != Reason::Everyone && explanation_.audience &&
            std::ssize(explanation_.audience->ranks) >= fewestCases) {
            add(otherReaders());
        }
    }

    void addSeeds() {
        const auto& seeds = explanation_.stability;
        if (!seeds || effects_.leading() == nullptr) {
            return;
        }
        const std::string runs = std::to_string(seeds->runs);
        const bool all = seeds->agreeing == seeds->runs;
        const std::string under = all ? (seeds->runs == 2 ? "both" : "all " + runs)
                                      : "only " + std::to_string(seeds->agreeing) + " of " + runs;
        const bool led = answer_.reason == Reason::Theme || answer_.reason == Reason::Click;
        const std::string name = nameOf(*effects_.leading());
        add((led ? "That theme" : "Of the themes, " + name) + " leads under " + under + " seeds of the model" +
            (all && !seeds->stable ? ", but narrowly." : "."));
    }

    /// The click of this theme that has twice the effect of any other, and half of all clicks' and of its theme's.
    const ClickEffect* dominantClick(const ThemeEffect& leading) {
        if (!explanation_.effects || explanation_.effects->method != Method::Shapley) {
            return nullptr;
        }
        driving_.emplace(*explanation_.effects);
        const std::vector<ClickEffect>& clicks = driving_->clicks;
        const bool dominates = driving_->up == up_ && !clicks.empty() && leading.theme.holds(clicks[0].article->id) &&
                               (clicks.size() == 1 || clicks[0].effect / clicks[1].effect >= 2) &&
                               driving_->shareOf(1) >= 0.5 && clicks[0].effect / leading.effect >= 0.5 &&
                               std::abs(clicks[0].effect) >= partly * push_;
        return dominates ? clicks.data() : nullptr;
    }

    int readersAlike() const { return up_ ? explanation_.audience->asHigh : explanation_.audience->asLow; }

    bool isForEveryone() const {
        const auto readers = explanation_.audience ? static_cast<int>(explanation_.audience->ranks.size()) : 0;
        return readers >= fewestCases && 5 * readersAlike() >= 4 * readers &&
               (explanation_.audience->everyone >= explanation_.personal()) == up_;
    }

    std::string otherReaders() const {
        const char* place = explanation_.rivalRank ? (up_ ? "above the rival" : "below the rival")
                            : !up_ ? explanation_.rank == explanation_.candidates ? "last" : "as low or lower"
                            : explanation_.rank == 1 ? "first"
                                                     : "as high or higher";
        return (readersAlike() == 0 ? "None" : std::to_string(readersAlike())) + " of " +
               std::to_string(explanation_.audience->ranks.size()) + " other readers would get it " + place + ".";
    }

    std::string extentOf(double size) const {
        return size >= mostly * push_ && (causes_.size() == 1 || causes_[1].size < alike * size) ? "mostly" : "partly";
    }

    std::string nameOf(const ThemeEffect& each) const { return "“" + each.theme.name(names_) + "”"; }

    std::string countOf(const ThemeEffect& each) const {
        return clicks_ == 1 ? "their only click"
                            : (each.theme.occurrences == clicks_ ? "all" : std::to_string(each.theme.occurrences)) +
                                  " of their last " + std::to_string(clicks_) + " clicks";
    }

    std::string clicksOf(const ThemeEffect& each) const {
        return (each.theme.occurrences == 1 ? "one click" : counted(each.theme.occurrences, "click")) + " in " +
               nameOf(each);
    }

    std::string subjectOf(const Cause& cause) const {
        if (cause.theme != nullptr) {
            return "this reader’s " + clicksOf(*cause.theme);
        }
        if (cause.signal == nullptr) {
            return "the article itself, as for a reader with no clicks";
        }
        return cause.signal->cause;
    }

    std::string effectOf(const Cause& cause) const {
        const bool plural = cause.theme != nullptr && cause.theme->theme.occurrences > 1;
        return capitalised(cause.theme == nullptr && cause.signal == nullptr ? "the article itself"
                                                                             : subjectOf(cause)) +
               verbFor(plural);
    }

    std::string verbFor(bool plural) const {
        return std::string(up_ ? " raise" : " lower") + (plural ? " it" : "s it");
    }

    /// The rank of a real re-run, after a space. `clicks` says which, if not the theme that was just named.
    std::string removalOf(const ThemeEffect& each, std::string clicks) const {
        if (!each.without) {
            return {};
        }
        if (clicks.empty()) {
            clicks = each.theme.occurrences == 1 ? "that click" : "those clicks";
        }
        const auto [rank, advantage, tied] = *each.without;
        std::string outcome = (rank == explanation_.rank ? "still be " : "be ") + ordinal(rank);
        if (tied) {
            outcome = "tie with other candidates";
        } else if (explanation_.rivalRank) {
            outcome += std::string((advantage > 0) == up_ && rank != explanation_.rank ? ", still " : ", ") +
                       (advantage > 0 ? "above" : "below") + " the rival";
        }
        if (!tied && !explanation_.rivalRank && rank != explanation_.rank &&
            (rank < explanation_.rank) == (each.effect > 0)) {
            outcome +=
                each.effect > 0 ? ", as its closest rivals would lose more" : ", as its closest rivals would gain more";
        }
        return " Without " + clicks + " it would " + outcome + ".";
    }

    void add(const std::string& sentence) { answer_.details += (answer_.details.empty() ? "" : " ") + sentence; }

    const Explanation& explanation_;
    const ThemeEffects& effects_;
    const ValueNames& names_;
    bool up_;
    std::vector<Cause> causes_;
    std::optional<DrivingClicks> driving_;
    double push_ = 0;
    int clicks_ = 0;
    Answer answer_;
};

} // namespace

std::string_view reasonName(Reason reason) {
    return std::array{"theme", "click", "signal", "everyone", "article", "none"}.at(static_cast<std::size_t>(reason));
}

std::string namesOf(std::span<const Theme> themes, const ValueNames& names) {
    std::string text;
    for (const Theme& theme : themes) {
        text += (text.empty() ? "“" : &theme == &themes.back() ? " and “" : ", “") + theme.name(names) + "”";
    }
    return text;
}

std::string throughRivalsText(const Counterfactual& found, Target target) {
    if (found.throughRivals == 0) {
        return {};
    }
    const std::size_t all = found.themes.empty() ? found.remove.size() : found.themes.size();
    const bool one = found.throughRivals == 1;
    return (all == 1 ? "This" : std::to_string(found.throughRivals) + " of these") + (one ? " counts " : " count ") +
           (target.rises() ? "for" : "against") + " the article, but leaving " + (one ? "it" : "them") + " out " +
           (target.rises() ? "sinks" : "lifts") + " a rival more.";
}

Answer answerOf(const Explanation& explanation, const ValueNames& names) {
    Answer answer = Writer(explanation, names).write();
    if (const std::optional<RuledPlace>& ruled = explanation.ruled) {
        answer.details = "Without the rules: " + answer.text();
        const bool out = ruled->rank > ruled->rules.top;
        const std::string effect = out ? "out of the top" : ordinal(ruled->rank);
        answer.lead =
            (ruled->shifted ? "A rule moves other articles, which puts it " : "A rule, and not the model, puts it ") +
            effect + ": " + rulesText(ruled->rules, names) + ".";
    }
    return answer;
}

} // namespace newsglass
