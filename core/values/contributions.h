#pragma once

#include "core/values/trace.h"

#include <numeric>

namespace newsglass {

/// What each part of one forward pass adds to the first candidate's advantage by content.
///
/// With attention, gates and nonlinearities held as they were, a score is linear in the history and linear in the
/// candidate. A part's *contribution* is its value times the advantage's slope for it. Each side adds up by itself.
struct Contributions {
    Trace trace; ///< Its first articles are the clicks, one each, also where an article comes twice.
    double advantage = 0;
    std::vector<float> clicks; ///< Oldest first.
    /// For each token of each of the trace's articles. Empty for a pass that began at the articles' vectors.
    std::vector<PerField<std::vector<float>>> words;

    /// What no click accounts for: the model's biases, and what a generator makes.
    double remainder() const { return advantage - std::accumulate(clicks.begin(), clicks.end(), 0.0); }
};

} // namespace newsglass
