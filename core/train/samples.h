#pragma once

#include "core/values/random.h"
#include "datasets/dataset.h"

namespace newsglass {

/// Samples of a click and unclicked candidates, one after the other.
std::vector<ArticleIndex> clickSamples(const Impression& impression, int negatives, Random& random);

/// Samples of a candidate and some that were served below it. Their loss is that of Plackett and Luce's model of an
/// order, with sampled rivals.
std::vector<ArticleIndex> servedSamples(const Impression& impression, std::int64_t count, int negatives,
                                        Random& random);

} // namespace newsglass
