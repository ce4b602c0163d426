#pragma once

#include "core/runtime/trained_recommender.h"

#include <array>

namespace newsglass {

/// What DeepVT did for one candidate, read from the taps of a real forward pass.
struct DeepVtPicture {
    static constexpr std::array<std::string_view, 4> views{"Title", "Abstract", "Category", "Subcategory"};
    static constexpr std::array<std::string_view, 3> operators{"Additive", "Bilinear", "Product"};

    using PerView = std::array<float, views.size()>;

    struct Step {
        ArticleRef article;
        float attention = 0; ///< The click's weight in the reader; they sum to 1.
        /// The length of each view's vector after the encoder, and after each convolution.
        PerView encoded{}, shortTerm{}, longTerm{};
        /// Attention among views, as [operator][view that looks][view looked at]; each row sums to 1.
        std::array<std::array<PerView, views.size()>, operators.size()> operatorMaps{};
        /// How each view mixes the operators' results, as [operator][view]; sums to 1 over the operators.
        std::array<PerView, operators.size()> operatorShares{};
        PerView viewWeights{}; ///< How the step's four views are pooled.
    };

    int channels = 0;
    /// A kernel of size k reads k views centred on its own, and its own step with the k − 1 before it.
    int shortKernel = 0;
    int longKernel = 0;
    std::vector<Step> steps; ///< Oldest first, as cut to the window.
    ArticleRef candidate;
    PerView candidateViews{}; ///< Each view's weight in the candidate; they sum to 1.
};

DeepVtPicture deepVtPicture(TrainedRecommender& deepVt, const Case& shown, std::size_t candidate);

} // namespace newsglass
