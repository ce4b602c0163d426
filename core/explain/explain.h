#pragma once

#include "core/explain/question.h"
#include "core/explain/theme_effects.h"
#include "core/recommend/recommender.h"
#include "core/values/dataset_summary.h"

namespace newsglass {

class Workspace;

/// Everything said about one question under one run. The optional parts arrive in the order they are listed in.
/// Where editorial rules put a candidate that they move.
struct RuledPlace {
    int rank = 0;
    Rules rules;          ///< The one that placed it, or those whose moving of others shifts it.
    bool shifted = false; ///< No rule is about the candidate itself.
};

struct Explanation {
    std::string model; ///< The model's name, such as "CAST".
    RunId run = 0;
    int rank = 0;
    int candidates = 0;
    std::optional<int> rivalRank;
    std::vector<ArticleRef> references; ///< The rival alone, if there is one.
    /// What a reader without any click really gets, where a generator makes that differ from the baseline.
    std::optional<double> newcomerAdvantage;

    ThemeEffects themes;

    std::optional<Audience> audience;
    std::optional<ClickEffects> leaveOneOut;
    std::optional<ClickEffects> attention; ///< Nothing for a recommender without any.
    /// Kendall's τ between `leaveOneOut` and `attention`; nothing with fewer than three clicks.
    std::optional<double> agreement;
    std::optional<Stability> stability;
    std::optional<ClickEffects> effects; ///< By the method asked for. Shapley values come rough, then finer.
    std::optional<CounterfactualSearch> counterfactual;
    std::optional<WordEffects> words;
    std::optional<FieldEffects> fields;
    bool complete = false;

    double spread = 0; ///< The highest of the candidates' scores less the lowest.
    int tiedWith = 0;  ///< How many other candidates have exactly its score, so that lots order them.
    bool tiedWithRival = false;
    std::optional<RuledPlace> ruled;
    bool isStandIn = false;
    std::vector<std::string> caveats; ///< The recommender's.
    std::string wordsAbsence;         ///< Why a complete explanation has no `words`.
    std::string fieldsAbsence;

    /// The best effects of single clicks that there are so far; null before any. Attention is none.
    const ClickEffects* ofClicks() const;
    /// The part of the advantage that is neither the signals' nor what other readers get. Nothing without those.
    std::optional<double> personal() const;
};

struct ExplainOptions {
    Method method = Method::Shapley; ///< The method for single clicks.
    /// The method for words: leave one out, or integrated gradients, which need a recommender with gradients.
    Method wordMethod = Method::LeaveOneOut;
    std::optional<Target> target; ///< The counterfactual's target; by default `usualTarget`.
    std::string reader;           ///< The reader to leave out of the audience.
    /// Loads the other seeds of the run. It is called once the first answer has been given.
    std::function<std::vector<Recommender*>()> otherSeeds;
};

/// Explains a question, calling `onStage` each time the result grows. Throws UsageError for a rival target with none.
Explanation explain(Recommender& recommender, const Workspace& workspace, const Question& question,
                    const ExplainOptions& options = {}, const std::function<void(const Explanation&)>& onStage = {},
                    const Progress& progress = {});

/// The start of an explanation: all that its answer in words rests on, as far as `effects`.
Explanation explainClicks(Recommender& recommender, const Workspace& workspace, const Question& question,
                          const ExplainOptions& options = {}, const Progress& progress = {});

} // namespace newsglass
