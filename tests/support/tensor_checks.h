#pragma once

#include "core/runtime/trained_recommender.h"

#include <functional>

namespace newsglass::test {

/// The largest gap between an operation's CPU kernels and the same operation built from Torch's own.
struct PathGap {
    std::string operation;
    double values = 0;
    double gradients = 0;
};

/// On a random edge list with empty groups and unused members.
std::vector<PathGap> compareRaggedPaths(std::uint64_t seed, int heads, int headSize);

/// The same for the tanh of values from a thousandth to thousands.
PathGap compareTanh();

/// Products of this many rows in bfloat16, against the same in float32.
std::vector<PathGap> compareMixedProducts(int rows);

/// Runs `work` on the path that a GPU takes.
void onPortablePath(const std::function<void()>& work);

/// Of one group.
std::vector<float> softmaxOf(const std::vector<float>& logits);

/// Dropout applied to ones, and the gradient of its sum.
std::pair<std::vector<float>, std::vector<float>> droppedOnes(int count, double rate, std::uint32_t seed);

/// The scores when a probe cuts the first edge of an attention tap.
std::vector<float> scoresWithCut(TrainedRecommender& recommender, const Case& scored, const Tap& tap);

/// Each parameter's value times the slope of the first candidate's advantage for it, with attention held; summed over
/// those whose names hold one of `parts`. The encoder is left out.
double contributionOfWeights(TrainedRecommender& recommender, const Case& compared,
                             const std::vector<std::string>& parts);

/// Lets `change` write to the values of the parameter of this name.
void changeWeight(TrainedRecommender& recommender, const std::string& name,
                  const std::function<void(std::span<float>)>& change);

} // namespace newsglass::test
