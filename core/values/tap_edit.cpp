#include "core/values/tap_edit.h"

#include "core/values/signals.h"
#include "datasets/error.h"
#include "datasets/joined.h"
#include "datasets/plain_text.h"

#include <algorithm>
#include <cmath>

namespace newsglass {
namespace {

using Arguments = InterventionKind::Arguments;
using Action = TapEdit::Action;

/// The plan that edits the tap called `name`. `head` holds a head's number, or is empty for all.
InterventionPlan editOf(const std::string& name, Arguments head, std::span<const TapShape> taps, bool attentionOnly,
                        Action action, float value = 0) {
    std::vector<std::string> names;
    for (const TapShape& shape : taps) {
        if (attentionOnly && shape.tap->kind != TapKind::Attention) {
            continue;
        }
        const std::string plain(shape.tap->name);
        const std::string inLayer = shape.name();
        names.push_back(inLayer);
        if (name != plain && name != inLayer) {
            continue;
        }
        const int number = head.empty() ? 0 : numberIn<int>(head[0]).value_or(0);
        if (!head.empty() && (number < 1 || number > shape.columns)) {
            throw UsageError("The tap " + name + " has no head \"" + head[0] + "\"; give 1 to " +
                             std::to_string(shape.columns) + ".");
        }
        return {{{.tap = shape.tap,
                  .action = action,
                  .value = value,
                  .layer = name == plain ? -1 : shape.layer,
                  .column = number - 1}}};
    }
    throw UsageError("This run has no " + std::string(attentionOnly ? "attention " : "") + "tap \"" + name +
                     "\"; there are " + joined(names, ", ") + ".");
}

InterventionPlan planMean(Arguments given, std::span<const TapShape> taps) {
    InterventionPlan plan = editOf(given[0], given.subspan(1), taps, false, Action::Mean);
    TapEdit& edit = plan.edits.front();
    if (edit.tap->kind != TapKind::Attention) {
        return plan;
    }
    if (edit.tap->values == nullptr) {
        throw UsageError("The tap " + given[0] + " has weights alone, which have no mean; use flatten-head.");
    }
    const auto widthOf = [&](const Tap* tap) { return std::ranges::find(taps, tap, &TapShape::tap)->columns; };
    edit.columns = widthOf(edit.tap->values) / widthOf(edit.tap);
    edit.column = edit.column < 0 ? -1 : edit.column * edit.columns;
    edit.tap = edit.tap->values;
    return plan;
}

InterventionPlan planEpoch(Arguments given, std::span<const TapShape> /*taps*/) {
    const int epoch = numberIn<int>(given[0]).value_or(-1);
    if (epoch < 0) {
        throw UsageError("An epoch is a whole number from 0, not \"" + given[0] + "\".");
    }
    return {.epoch = epoch};
}

constexpr std::array<InterventionKind, 8> common{{
    {"zero-head", "TAP[,HEAD]", "The head passes nothing on",
     [](Arguments given, std::span<const TapShape> taps) {
         return editOf(given[0], given.subspan(1), taps, true, Action::Scale);
     }},
    {"flatten-head", "TAP[,HEAD]", "The head looks evenly at all that it can see",
     [](Arguments given, std::span<const TapShape> taps) {
         return editOf(given[0], given.subspan(1), taps, true, Action::Flatten);
     }},
    {"scale", "TAP,FACTOR[,HEAD]", "Multiplies any tap, or one head or channel of it",
     [](Arguments given, std::span<const TapShape> taps) {
         const std::optional<float> factor = numberIn<float>(given[1]);
         if (!factor || std::isnan(*factor) || std::abs(*factor) > 1000) {
             throw UsageError("The factor must be a number from -1000 to 1000, not \"" + given[1] + "\".");
         }
         return editOf(given[0], given.subspan(2), taps, false, Action::Scale, *factor);
     }},
    {"mean", "TAP[,HEAD]", "A tap, or what a head passes on, is its mean over training impressions", planMean},
    {intervene::epochKind, "N", "The weights are those after this epoch, in a run that kept them; 0 is the start",
     planEpoch},
    {"set", "KEY,VALUE", "Changes a setting that a trained run allows to be changed",
     [](Arguments given, std::span<const TapShape> /*taps*/) {
         return InterventionPlan{.settings = {{given[0], given[1]}}};
     }},
    // These two are carried out by the run's signals, and leave its model alone.
    {intervene::evenSignalKind, "SIGNAL,ARTICLE",
     "The candidate gets the other candidates' mean trend, freshness or fatigue",
     [](Arguments given, std::span<const TapShape> /*taps*/) {
         parseSignal(given[0]);
         return InterventionPlan();
     }},
    {intervene::olderKind, "ARTICLE,HOURS", "The candidate's freshness is that of an article so much older",
     [](Arguments given, std::span<const TapShape> /*taps*/) {
         parseHours(given[1]);
         return InterventionPlan();
     }},
}};

bool suits(const InterventionKind& kind, Arguments given) {
    const auto count = [](std::string_view usage) { return usage.empty() ? 0 : std::ranges::count(usage, ',') + 1; };
    return std::ssize(given) >= count(kind.usage.substr(0, kind.usage.find('['))) &&
           std::ssize(given) <= count(kind.usage) && std::ranges::none_of(given, &std::string::empty);
}

} // namespace

std::string TapShape::name() const {
    return std::string(tap->name) + (layer < 0 ? "" : "." + std::to_string(layer));
}

std::string InterventionKind::synopsis() const {
    return std::string(key) + (usage.empty() ? "" : ":" + std::string(usage));
}

std::span<const InterventionKind> commonInterventions() {
    return common;
}

InterventionPlan planOf(const Intervention& intervention, std::span<const InterventionKind> own,
                        std::span<const TapShape> taps) {
    std::vector<std::string_view> known;
    for (const std::span<const InterventionKind> kinds : {own, commonInterventions()}) {
        for (const InterventionKind& kind : kinds) {
            if (kind.key != intervention.kind) {
                known.push_back(kind.key);
            } else if (suits(kind, intervention.arguments)) {
                return kind.plan(intervention.arguments, taps);
            } else {
                throw UsageError("Write " + kind.synopsis() + ", not \"" + intervention.text() + "\".");
            }
        }
    }
    throw UsageError("The model " + intervention.model + " has no intervention \"" + intervention.kind +
                     "\"; there are " + joined(known, ", ") + ".");
}

int choiceOf(std::string_view text, std::span<const std::string_view> names) {
    std::vector<std::string> known;
    for (const std::string_view name : names) {
        if (known.emplace_back(lowerCase(name)) == lowerCase(text)) {
            return static_cast<int>(known.size()) - 1;
        }
    }
    throw UsageError("\"" + std::string(text) + "\" is none of " + joined(known, ", ") + ".");
}

TapEdit::Pick pickWord(Arguments arguments) {
    const std::vector<Token> tokens = tokenise(arguments[0]);
    if (tokens.size() != 1) {
        throw UsageError("\"" + arguments[0] + "\" is not one word as the models read text.");
    }
    return [word = tokens[0].word, article = arguments.size() > 1 ? arguments[1] : ""](const Seen& seen) {
        return (article.empty() || seen.isOf(article)) && seen.isWord(word);
    };
}

} // namespace newsglass
