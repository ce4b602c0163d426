#pragma once

#include "core/explain/effects.h"
#include "core/explain/question.h"
#include "core/recommend/recommender.h"
#include "core/values/dataset_summary.h"

namespace newsglass {

class Workspace;

/// Everything said about one question under one run. The optional parts arrive in the order they are listed in.
struct Explanation {
    std::string model; ///< The model's name, such as "CAST".
    RunId run = 0;
    int rank = 0;
    int candidates = 0;
    std::optional<int> rivalRank;
    std::vector<ArticleRef> references; ///< The rival alone, if there is one.
    /// What a reader without any click really gets, where a generator makes that differ from the baseline.
    std::optional<double> newcomerAdvantage;

    ClickEffects leaveOneOut;
    std::optional<ClickEffects> attention; ///< Nothing for a recommender without any.
    /// Kendall's τ between `leaveOneOut` and `attention`; nothing with fewer than three clicks.
    std::optional<double> agreement;

    std::optional<ClickEffects> effects; ///< By the method asked for. Shapley values come rough, then finer.
    std::optional<Audience> audience;
    std::optional<WordEffects> words;
    std::optional<CounterfactualSearch> counterfactual;
    std::optional<FieldEffects> fields;
    bool complete = false;

    double spread = 0; ///< The highest of the candidates' scores less the lowest.
    int tiedWith = 0;  ///< How many other candidates have exactly its score, so that lots order them.
    bool tiedWithRival = false;
    bool isStandIn = false;
    std::vector<std::string> caveats; ///< The recommender's.
    std::string wordsAbsence;         ///< Why a complete explanation has no `words`.
    std::string fieldsAbsence;
};

struct ExplainOptions {
    /// The method for clicks. Words go by integrated gradients, except with leave one out or without gradients.
    Method method = Method::Shapley;
    /// The counterfactual's target: by default the rival if there is one, else any worse rank.
    std::optional<Target> target;
    std::string reader; ///< The reader to leave out of the audience.
};

/// Explains a question, calling `onStage` each time the result grows. Throws UsageError for a rival target with none.
Explanation explain(Recommender& recommender, const Workspace& workspace, const Question& question,
                    const ExplainOptions& options = {}, const std::function<void(const Explanation&)>& onStage = {},
                    const Progress& progress = {});

/// The start of an explanation, as far as its clicks' effects.
Explanation explainClicks(Recommender& recommender, const Question& question, Method method, const Progress& progress);

/// One plain sentence, built from the numbers that there are so far. It names the model, and hedges when the effects
/// are spread thin, when the reader has no history, and when nearly everyone is given the article.
std::string sentenceOf(const Explanation& explanation, const ValueNames& names = {});

} // namespace newsglass
