#pragma once

#include "core/nn/edges.h"
#include "core/nn/tensor.h"
#include "core/recommend/event_log.h"
#include "core/recommend/recommender.h"

namespace newsglass {

/// An impression to fit signals on. Its case needs no history.
struct SignalSample {
    Case shown;
    std::vector<std::uint8_t> chosen; ///< 1 for each candidate that should come first.
    std::size_t place = 0;            ///< For one that validates, its place among the validation's scores.
};

/// Fits the signals' curves by a softmax over each impression's candidates, in two stages.
///
/// The first stage uses the impressions that the content model is fitted on, and ignores that model, which is
/// overconfident there. Its result is the prior of the second, which weighs the curves against the content on the
/// validation impressions.
class SignalFit {
public:
    /// The most candidates that a stage takes, from the latest impressions.
    static constexpr std::size_t mostCandidates = 300'000;

    /// Does the first stage.
    SignalFit(const EventLog& events, std::chrono::minutes delay, std::span<const SignalSample> fitted,
              std::span<const SignalSample> validating);

    /// The curves to add to a model that gives these scores on validation; none where nothing validates.
    SignalCurves curvesBeside(const Scores& validation) const;

    /// Some impressions as a matrix, with a row for each candidate.
    struct Design {
        Tensor inputs; ///< [candidates, knots], less each impression's mean.
        Tensor usage;  ///< [knots], the sum of the inputs as they were.
        Tensor chosen; ///< [candidates, 1]
        Edges impressions;
        Tensor content; ///< [candidates, 1], a further input in the second stage.

        Tensor rows() const { return content.defined() ? at::cat({inputs, content}, 1) : inputs; }
    };

    /// A normal belief about the weights.
    struct Belief {
        Tensor mean;
        Tensor precision;
    };

private:
    Belief first_;
    std::vector<Design> validating_;
    std::vector<std::size_t> places_;
};

} // namespace newsglass
