#pragma once

#include "core/analysis/editorial/inquiry.h"

namespace newsglass::overview {

/// One of the things that a recommender's order goes by.
struct Parameter {
    std::string_view key;
    std::string_view name;
    std::string_view meaning;
    /// Its share of the differences between the scores of a list: its covariance with them, over their variance.
    Estimate share;
    Picks picks;    ///< The sampled lists at their first article, greatest share first.
    Picks decisive; ///< Those whose first article is another without it.
};

/// The parameters that the recommender has, greatest first, on a seeded sample of the lists. The shares sum to 1.
///
/// A score's content is split into what a reader without a history gets for the article, and the rest.
std::vector<Parameter> mainParametersOf(const Inquiry& inquiry, const Rows& rows);

} // namespace newsglass::overview
