#pragma once

#include "core/nn/tensor.h"
#include "core/runtime/catalogue.h"

#include <functional>

namespace newsglass::catalogue {

struct ShortlistRequest {
    Tensor vectors; ///< [candidates, width]
    std::size_t size = 0;
    std::size_t top = 0;
    std::span<const std::size_t> wanted;
    /// The model's scores for the candidates at these places.
    std::function<std::vector<float>(std::span<const int>)> score;
    std::span<const float> added; ///< What is added to each candidate's score, and is known without the model.
};

/// Has the model score about `size` candidates, in rounds. After each, a regression from the vectors to the scores so
/// far estimates the rest, and the best of those are next.
CatalogueScores scoreShortlist(const ShortlistRequest& request, const Progress& progress);

} // namespace newsglass::catalogue
