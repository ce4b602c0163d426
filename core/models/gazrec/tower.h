#pragma once

#include "core/models/model.h"

namespace newsglass::gazrec {

/// A zero-shot tower: a conditional generator with its Wasserstein critic.
class Tower {
public:
    /// Builds a tower whose parameters are named from `name`, so that each half can be stepped alone.
    Tower(const ModelContext& context, const std::string& name, int conditionWidth);

    /// Generates vectors: [rows, width], within ±1.
    Tensor generate(const Tensor& condition, const Tensor& noise, Probe& probe) const;
    /// Generates vectors from fresh noise, in a training step.
    Tensor sample(const Tensor& condition) const;
    /// A row of noise for each draw: zeros for draw 0, the most likely noise, and otherwise seeded by it.
    Tensor fixedNoise(const std::vector<int>& draws) const;

    /// Takes N_D steps of the critic on the given warm rows, then one of the generator. `rankingLoss` is given a
    /// generated vector for every row. Returns the critic's estimate of the distance between real and generated
    /// vectors.
    Tensor train(const Tensor& real, const Tensor& condition, const std::vector<int>& warm,
                 const std::function<Tensor(const Tensor&)>& rankingLoss, Optimiser& optimiser) const;

private:
    Tensor criticise(const Tensor& vectors, const Tensor& condition) const;
    Tensor gradientPenalty(const Tensor& real, const Tensor& generated, const Tensor& condition) const;

    const Settings& settings_;
    Noise& noise_;
    Optimiser::Group generatorGroup_;
    Optimiser::Group criticGroup_;
    Linear generatorIn_, generatorOut_, criticIn_, criticOut_;
};

} // namespace newsglass::gazrec
