#pragma once

#include "core/values/intervention.h"
#include "core/values/rules.h"
#include "core/values/stored_impression.h"
#include "datasets/dataset.h"

#include <string>
#include <vector>

namespace newsglass {

/// How much a reader likes one main category.
struct Interest {
    std::string category;
    float liking = 1;

    bool operator==(const Interest&) const = default;
};

/// Where a model with generators takes a vector from. Other models ignore it.
enum class Gate {
    Automatic, ///< The generator when cold, else the encoder.
    Encoder,
    Generator,
};

/// The inputs of a case besides its articles.
struct Conditions {
    std::vector<Interest> interests; ///< Declared interests; without any, they are taken from the history.
    Gate readerGate = Gate::Automatic;
    Gate articleGate = Gate::Automatic;
    int draw = 0; ///< The noise draw: 0 is the fixed noise that rankings use; any other number seeds a sample.
    std::vector<Intervention> interventions;
    Rules rules;        ///< They change the order of the candidates, and no score.
    std::string reader; ///< The reader's id; empty for a made-up reader.
    Time time;
    ImpressionKey impression = 0; ///< Set only where the case is that impression, exactly as logged.
    /// All the candidates on offer, where the case has only some. A model that scores them together needs the rest.
    std::shared_ptr<const std::vector<ArticleRef>> slate;

    bool operator==(const Conditions&) const = default;
};

/// One reader and some candidates. The articles are values, so an edited or new one is scored like any other.
struct Case {
    std::vector<ArticleRef> history; ///< Oldest first. A run reads the latest ones that fit its window.
    std::vector<ArticleRef> candidates;
    Conditions conditions;
};

/// `history` cut to its latest `window` clicks, and then without any click on the articles with these ids.
/// In that order, so that leaving a click out never pulls an older one in.
std::vector<ArticleRef> historyWithout(const std::vector<ArticleRef>& history, int window,
                                       const std::vector<std::string>& ids = {});

} // namespace newsglass
