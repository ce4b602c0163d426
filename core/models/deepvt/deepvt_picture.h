#pragma once

#include "core/explain/question.h"
#include "core/runtime/trained_recommender.h"

#include <array>

namespace newsglass {

/// What DeepVT did for one candidate, read from the taps of a real forward pass.
struct DeepVtPicture {
    static constexpr std::array<std::string_view, 4> views{"Title", "Abstract", "Category", "Subcategory"};
    static constexpr std::array<std::string_view, 3> operators{"Additive", "Bilinear", "Product"};

    using PerView = std::array<float, views.size()>;

    /// Numbers for each pair of views under each operator, as [operator][view that looks][view looked at].
    using OperatorMaps = std::array<std::array<PerView, views.size()>, operators.size()>;

    /// What the parts of a step add to the advantage.
    struct StepContributions {
        float click = 0; ///< The click's own, wherever the convolutions take it: the sum of `encoded`.
        PerView encoded{}, shortTerm{}, longTerm{};
        OperatorMaps operatorMaps{};
    };

    struct Step {
        ArticleRef article;
        float attention = 0; ///< The click's weight in the reader; they sum to 1.
        /// The length of each view's vector after the encoder, and after each convolution.
        PerView encoded{}, shortTerm{}, longTerm{};
        OperatorMaps operatorMaps{}; ///< Attention among views; each row sums to 1.
        /// How each view mixes the operators' results, as [operator][view]; sums to 1 over the operators.
        std::array<PerView, operators.size()> operatorShares{};
        PerView viewWeights{}; ///< How the step's four views are pooled.
        StepContributions contributions;
    };

    int channels = 0;
    /// A kernel of size k reads k views centred on its own, and its own step with the k − 1 before it.
    int shortKernel = 0;
    int longKernel = 0;
    std::vector<Step> steps; ///< Oldest first, as cut to the window.
    ArticleRef candidate;
    PerView candidateViews{};         ///< Each view's weight in the candidate; they sum to 1.
    PerView candidateContributions{}; ///< What each view adds to the candidate's own score.
    Advantage advantage;
};

DeepVtPicture deepVtPicture(TrainedRecommender& deepVt, const Question& question);

} // namespace newsglass
