#include "core/train/signal_fit.h"

#include "core/nn/ragged.h"

#include <ATen/ops/block_diag.h>
#include <ATen/ops/eye.h>
#include <ATen/ops/linalg_solve.h>
#include <ATen/ops/ones.h>

namespace newsglass {
namespace {

using Design = SignalFit::Design;
using Belief = SignalFit::Belief;

/// The precision of the prior on the step between neighbouring knots, and on a knot's own value.
constexpr double smoothness = 20;
constexpr double ridge = 0.01;
/// The least weight of the content. Below it, dividing by the weight would only blow the curves up.
constexpr double leastContentWeight = 0.1;

/// Rows less their impression's mean, which changes no softmax and keeps single precision enough.
Tensor centred(const Tensor& rows, const Edges& impressions) {
    const Tensor even = ragged::softmax(at::zeros({rows.size(0), 1}), impressions);
    return rows - ragged::spread(ragged::weightedSum(even, rows, impressions), impressions);
}

Design designOf(const EventLog& events, std::chrono::minutes delay, std::span<const SignalSample> samples) {
    const std::size_t knots = knotCount();
    std::vector<float> inputs;
    std::vector<float> chosen;
    Edges::Builder impressions;
    for (const SignalSample& sample : samples) {
        const Conditions& conditions = sample.shown.conditions;
        for (const SignalFacts& facts :
             events.factsOn(sample.shown.candidates, conditions.reader, conditions.time, delay)) {
            inputs.resize(inputs.size() + knots);
            const std::span row = std::span(inputs).last(knots);
            for (const auto& [knot, onward] : curvePlacesOf(facts)) {
                row[knot] = 1 - onward;
                row[knot + 1] = onward;
            }
            impressions.add(impressions.size());
        }
        impressions.endGroup();
        chosen.insert(chosen.end(), sample.chosen.begin(), sample.chosen.end());
    }
    const Tensor rows = tensorOf(inputs, {std::ssize(chosen), static_cast<std::int64_t>(knots)});
    const Edges lists = impressions.build(static_cast<int>(chosen.size()));
    return {centred(rows, lists), rows.sum(0), tensorOf(chosen, {std::ssize(chosen), 1}), lists};
}

/// The samples in parts, so that what is worked out for each candidate is never held for all.
std::vector<Design> designsOf(const EventLog& events, std::chrono::minutes delay,
                              std::span<const SignalSample> samples) {
    constexpr std::size_t candidatesInAPart = 16'384;
    std::vector<Design> parts;
    while (!samples.empty()) {
        std::size_t taken = 0;
        for (std::size_t candidates = 0; taken < samples.size() && candidates < candidatesInAPart; ++taken) {
            candidates += samples[taken].chosen.size();
        }
        parts.push_back(designOf(events, delay, samples.first(taken)));
        samples = samples.subspan(taken);
    }
    return parts;
}

/// The belief that curves are flat.
Belief flatCurves() {
    std::vector<Tensor> blocks;
    for (const SignalInput& input : signalInputs()) {
        const Tensor identity = at::eye(std::ssize(input.knots), at::kDouble);
        const Tensor steps = identity.diff(1, 0);
        blocks.push_back(smoothness * steps.t().mm(steps) + ridge * identity);
    }
    return {at::zeros({static_cast<std::int64_t>(knotCount())}, at::kDouble), at::block_diag(blocks)};
}

/// The belief after seeing `parts`: Newton's method finds its mode, and the curvature there is its precision.
Belief learned(const Belief& prior, std::span<const Design> parts) {
    constexpr int mostSteps = 30;
    constexpr double settled = 0.05;
    if (parts.empty()) {
        return prior;
    }
    const auto chancesUnder = [](const Tensor& weights, const Design& part) {
        return ragged::softmax(part.rows().mv(weights.to(at::kFloat)).unsqueeze(1), part.impressions);
    };
    const auto lossOf = [&](const Tensor& weights) {
        const Tensor away = weights - prior.mean;
        const Tensor loss = away.dot(prior.precision.mv(away)) / 2;
        for (const Design& part : parts) {
            loss.sub_((chancesUnder(weights, part).clamp_min(1e-30).log() * part.chosen).sum(at::kDouble));
        }
        return loss.item<double>();
    };
    Belief belief = prior;
    for (int round = 0; round < mostSteps; ++round) {
        belief.precision = prior.precision.clone();
        const Tensor slope = prior.precision.mv(belief.mean - prior.mean);
        for (const Design& part : parts) {
            const Tensor inputs = part.rows();
            const Edges& impressions = part.impressions;
            const Tensor chances = chancesUnder(belief.mean, part);
            const Tensor expected = chances * ragged::spread(ragged::sum(part.chosen, impressions), impressions);
            const Tensor spread =
                (inputs - ragged::spread(ragged::weightedSum(chances, inputs, impressions), impressions))
                    .mul_(expected.sqrt());
            belief.precision.add_(spread.t().mm(spread));
            slope.add_(inputs.t().mv((expected - part.chosen).flatten()));
        }
        Tensor step = at::linalg_solve(belief.precision, slope);
        const double loss = lossOf(belief.mean);
        while (step.dot(slope).item<double>() > settled && lossOf(belief.mean - step) > loss) {
            step /= 2;
        }
        belief.mean = belief.mean - step;
        if (step.dot(slope).item<double>() <= settled) {
            break;
        }
    }
    return belief;
}

} // namespace

SignalFit::SignalFit(const EventLog& events, std::chrono::minutes delay, std::span<const SignalSample> fitted,
                     std::span<const SignalSample> validating)
    : first_(learned(flatCurves(), designsOf(events, delay, fitted))),
      validating_(designsOf(events, delay, validating)) {
    std::ranges::transform(validating, std::back_inserter(places_), &SignalSample::place);
}

SignalCurves SignalFit::curvesBeside(const Scores& validation) const {
    if (places_.empty()) {
        return {};
    }
    std::vector<Tensor> contents;
    const Tensor usage = at::zeros_like(first_.mean);
    for (auto place = places_.begin(); const Design& part : validating_) {
        std::vector<float> scores;
        for (int impression = 0; impression < part.impressions.groups(); ++impression) {
            std::ranges::copy(validation.at(*place++), std::back_inserter(scores));
        }
        contents.push_back(centred(tensorOf(scores, {std::ssize(scores), 1}), part.impressions));
        usage.add_(part.usage);
    }
    const Tensor content = at::cat(contents);
    usage.div_(content.size(0));
    // The last weight is the content's. Its spread is taken out, so that one prior suits every model.
    const double spread = std::max(content.square().mean().sqrt().item<double>(), 1e-3);
    std::vector<Design> parts = validating_;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        parts[part].content = contents[part] / spread;
    }
    const Tensor one = at::ones({1}, at::kDouble);
    const Tensor weights = learned({at::cat({first_.mean, one}), at::block_diag({first_.precision, one})}, parts).mean;

    const Tensor curves = weights.slice(0, 0, -1) * (spread / std::max(weights[-1].item<double>(), leastContentWeight));
    for (const SignalInput& input : signalInputs()) {
        const auto part = [&](const Tensor& all) {
            return all.narrow(0, static_cast<std::int64_t>(input.firstKnot), std::ssize(input.knots));
        };
        part(curves).sub_(part(curves).dot(part(usage)));
    }
    // Scores so large that the fit overflows leave the content alone.
    return curves.abs().lt(1e6).all().item<bool>() ? SignalCurves{valuesOf(curves.to(at::kFloat))} : SignalCurves();
}

} // namespace newsglass
