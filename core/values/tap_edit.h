#pragma once

#include "core/values/intervention.h"
#include "core/values/settings.h"
#include "core/values/tap.h"

#include <functional>
#include <map>
#include <optional>
#include <span>

namespace newsglass {

/// A row of a tap, with what it stands for.
struct Seen {
    const Item& item;
    const Article* article; ///< Null for a reader or a topic.
    /// Whether the row is this lower-cased word. The text is read only when this is asked.
    std::function<bool(std::string_view)> isWord;

    bool isOf(std::string_view id) const { return article != nullptr && article->id == id; }
};

/// A tap's mean rows, by layer and by the name of the rows' part, such as a view. No name stands for all rows.
using TapMeans = std::map<std::pair<int, std::string>, std::vector<float>>;

/// What the probe does to one tap.
struct TapEdit {
    enum class Action {
        Scale,   ///< Multiplies by `value`; attention after its softmax.
        Fill,    ///< Sets to `value`; not for attention.
        Mean,    ///< Sets to `means`; not for attention.
        Flatten, ///< Makes the logits equal.
        Cut,     ///< Masks logits before the softmax, so that what is left shares the whole weight.
    };
    /// A predicate that selects rows or members. An empty one selects all.
    using Pick = std::function<bool(const Seen&)>;

    const Tap* tap = nullptr;
    Action action = Action::Scale;
    float value = 0;
    Pick rows;
    Pick members;
    int layer = -1;                  ///< -1 for all layers.
    int column = -1;                 ///< -1 for all columns.
    int columns = 1;                 ///< How many columns, from `column` on.
    const TapMeans* means = nullptr; ///< Filled in by whoever carries out the plan.
};

/// A tap's layer and width in one run.
struct TapShape {
    const Tap* tap = nullptr;
    int layer = -1;
    int columns = 0;
    bool inEncoder = false; ///< Changing the tap changes what is cached for each article.

    /// The name that interventions take: "title_attention", or "news_edges.2" in a layer.
    std::string name() const;
};

/// The tap edits and setting changes that carry out some interventions.
struct InterventionPlan {
    std::vector<TapEdit> edits;
    std::vector<Override> settings;
    std::optional<int> epoch;
};

/// A kind of intervention that a model declares.
struct InterventionKind {
    using Arguments = std::span<const std::string>;

    std::string_view key;
    std::string_view usage; ///< Such as "WORD[,ARTICLE]". It also gives the number of arguments.
    std::string_view meaning;
    /// Plans an intervention of this kind. Throws UsageError for an argument that can mean nothing.
    InterventionPlan (*plan)(Arguments, std::span<const TapShape>) = nullptr;

    /// "KEY:USAGE"
    std::string synopsis() const;
};

/// The kinds that every model has, which the functions of `intervene` make.
std::span<const InterventionKind> commonInterventions();

/// The plan of one intervention. Throws UsageError for a kind neither common nor among `own`, or unsuitable arguments.
InterventionPlan planOf(const Intervention& intervention, std::span<const InterventionKind> own,
                        std::span<const TapShape> taps);

/// The place of `text` among `names`, whatever its case. Throws UsageError, listing them.
int choiceOf(std::string_view text, std::span<const std::string_view> names);

/// Picks a word wherever it occurs, or with a second argument only in the article of that id.
TapEdit::Pick pickWord(InterventionKind::Arguments arguments);

} // namespace newsglass
