#include "core/models/gazrec/tower.h"

#include "core/models/gazrec/gazrec.h"

#include <algorithm>

namespace newsglass::gazrec {
namespace {

/// The towers' momentum: less than Adam's usual, since each player's target keeps moving.
constexpr double adversarialMomentum = 0.5;

} // namespace

// A linear critic is only ever used in differences, where a last bias would cancel.
Tower::Tower(const ModelContext& context, const std::string& name, int conditionWidth)
    : settings_(context.settings),
      noise_(context.noise),
      generatorGroup_{name + ".generator.", adversarialMomentum},
      criticGroup_{name + ".critic.", adversarialMomentum},
      generatorIn_(context.scope / name / "generator.in", conditionWidth + settings_[noiseWidth],
                   settings_[towerWidth]),
      generatorOut_(context.scope / name / "generator.out", settings_[towerWidth], settings_[setting::width]),
      criticIn_(context.scope / name / "critic.in", settings_[setting::width] + conditionWidth, settings_[towerWidth]),
      criticOut_(context.scope / name / "critic.out", settings_[towerWidth], 1,
                 settings_[criticSigmoid] ? Bias::With : Bias::Without) {}

Tensor Tower::generate(const Tensor& condition, const Tensor& noise, Probe& probe) const {
    const Tensor hidden = probe.activate(Nonlinearity::LeakyRelu, generatorIn_(at::cat({condition, noise}, 1)));
    return probe.activate(Nonlinearity::Tanh, generatorOut_(hidden));
}

Tensor Tower::sample(const Tensor& condition) const {
    Probe idle;
    const Tensor noise = normalTensor(noise_.random(), {condition.size(0), settings_[noiseWidth]}, condition.device());
    return generate(condition, noise, idle);
}

Tensor Tower::criticise(const Tensor& vectors, const Tensor& condition) const {
    const Tensor value = criticOut_(criticIn_(at::cat({vectors, condition}, 1)).relu_());
    return settings_[criticSigmoid] ? value.sigmoid() : value;
}

Tensor Tower::fixedNoise(const std::vector<int>& draws) const {
    const int width = settings_[noiseWidth];
    std::vector<float> noise;
    for (const int draw : draws) {
        Random random(draw);
        std::generate_n(std::back_inserter(noise), width,
                        [&] { return draw == 0 ? 0.0F : static_cast<float>(random.normal()); });
    }
    return tensorOf(noise, {std::ssize(draws), width}, generatorIn_.weight.device());
}

/// (‖∇D‖ − 1)² at random points between the real and the generated vectors.
Tensor Tower::gradientPenalty(const Tensor& real, const Tensor& generated, const Tensor& condition) const {
    std::vector<float> shares(real.size(0));
    std::ranges::generate(shares, [&] { return static_cast<float>(noise_.random().uniform()); });
    const Tensor between = real.lerp(generated, tensorOf(shares, {real.size(0), 1}, real.device())).requires_grad_();
    const Tensor slope = gradients(criticise(between, condition).sum(), {between}, /*differentiable=*/true)[0];
    return ((slope.square().sum(1) + 1e-12).sqrt() - 1).square().mean();
}

Tensor Tower::train(const Tensor& real, const Tensor& condition, const std::vector<int>& warm,
                    const std::function<Tensor(const Tensor&)>& rankingLoss, Optimiser& optimiser) const {
    const Tensor warmReal = rowsOf(real, warm);
    const Tensor warmCondition = rowsOf(condition, warm);
    Tensor distance;
    for (int step = 0; step < settings_[criticSteps]; ++step) {
        const Tensor generated = sample(warmCondition).detach();
        distance = criticise(warmReal, warmCondition).mean() - criticise(generated, warmCondition).mean();
        optimiser.step(settings_[penalty] * gradientPenalty(warmReal, generated, warmCondition) - distance,
                       criticGroup_);
    }

    const Tensor generated = sample(condition);
    optimiser.step(rankingLoss(generated) - criticise(rowsOf(generated, warm), warmCondition).mean(), generatorGroup_);
    return distance.detach();
}

} // namespace newsglass::gazrec
