#include "support/tensor_checks.h"

#include "core/nn/holder.h"
#include "core/runtime/scorer.h"

#include <ATen/ops/logspace.h>

namespace newsglass::test {
namespace {

using Tensors = std::vector<Tensor>;

double gap(const Tensor& a, const Tensor& b) {
    return (a - b).abs().max().item<double>();
}

PathGap compare(const std::string& name, Random& random, const Tensors& inputs,
                const std::function<Tensor()>& operation) {
    const Tensor fast = operation();
    const Tensor direction = normalTensor(random, fast.sizes());
    const Tensors fastSlopes = gradients((fast * direction).sum(), inputs);
    const ragged::PortablePath portable;
    const Tensor plain = operation();
    const Tensors plainSlopes = gradients((plain * direction).sum(), inputs);
    PathGap result{name, gap(fast, plain)};
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        result.gradients = std::max(result.gradients, gap(fastSlopes[i], plainSlopes[i]));
    }
    return result;
}

class CuttingProbe : public Probe {
public:
    explicit CuttingProbe(const Tap& tap) : tap_(&tap) {}

protected:
    Tensor onLogits(Site site, const Tensor& logits, const Edges& /*edges*/) override {
        return site.tap == tap_ ? logits.index_fill(0, tensorOf(std::array{0}, logits.device()), -INFINITY) : logits;
    }

private:
    const Tap* tap_;
};

} // namespace

std::vector<PathGap> compareRaggedPaths(std::uint64_t seed, int heads, int headSize) {
    constexpr int groups = 300;
    constexpr int members = 400;
    Random random(seed);
    Edges::Builder builder;
    for (int group = 0; group < groups; ++group) {
        for (std::size_t size = group == 7 ? 300 : random.below(9); size > 0; --size) {
            // One group and one member have more edges than a GPU sums in one piece.
            builder.add(group != 7 && random.below(4) == 0 ? 3 : static_cast<int>(random.below(members)));
        }
        builder.endGroup();
    }
    const Edges edges = builder.build(members);
    const int width = heads * headSize;
    const Tensor own = normalTensor(random, {groups, width}).requires_grad_();
    const Tensor table = normalTensor(random, {members, width}).requires_grad_();
    const Tensor weights = normalTensor(random, {edges.size(), heads}).requires_grad_();
    const Tensor direction = normalTensor(random, {1, width}).requires_grad_();
    return {
        compare("gather", random, {table}, [&] { return ragged::gather(table, edges); }),
        compare("spread", random, {own}, [&] { return ragged::spread(own, edges); }),
        compare("sum", random, {table}, [&] { return ragged::sum(table, edges); }),
        compare("weightedSum", random, {weights, table}, [&] { return ragged::weightedSum(weights, table, edges); }),
        compare("dot", random, {own, table}, [&] { return ragged::dot(own, table, edges, heads); }),
        compare("product", random, {own, table}, [&] { return ragged::product(own, table, edges); }),
        compare("additive", random, {own, table, direction},
                [&] { return ragged::additive(own, table, direction, edges); }),
        compare("softmax", random, {weights}, [&] { return ragged::softmax(weights, edges); }),
    };
}

PathGap compareTanh() {
    Random random(1);
    const Tensor values = (normalTensor(random, {101, 7}) * at::logspace(-3, 3, 7)).requires_grad_();
    return compare("tanh", random, {values}, [&] { return ragged::tanhInPlace(values.clone()); });
}

std::vector<PathGap> compareMixedProducts(int rows) {
    Random random(1);
    const Tensor values = (normalTensor(random, {rows, 128}) / 16).requires_grad_();
    const Tensor weights = (normalTensor(random, {1, 130, 128}) / 16).requires_grad_();
    const Tensor bias = normalTensor(random, {130}).requires_grad_();
    const auto both = [&](const std::string& name, const std::function<Tensor()>& product) {
        bool mixed = true;
        return compare(name, random, {values, weights, bias}, [&] {
            const MixedPrecision precision(std::exchange(mixed, false));
            return product();
        });
    };
    return {both("dense", [&] { return dense(values.unsqueeze(0), weights[0], bias); }),
            both("denseByPiece", [&] { return denseByPiece(values.unsqueeze(0), weights) + bias; })};
}

void onPortablePath(const std::function<void()>& work) {
    const ragged::PortablePath portable;
    work();
}

std::vector<float> softmaxOf(const std::vector<float>& logits) {
    return valuesOf(
        ragged::softmax(tensorOf(logits, {std::ssize(logits), 1}), Edges::blocks(1, static_cast<int>(logits.size()))));
}

std::pair<std::vector<float>, std::vector<float>> droppedOnes(int count, double rate, std::uint32_t seed) {
    const Tensor ones = (at::zeros({count}) + 1).requires_grad_();
    const Tensor dropped = ragged::dropout(ones, rate, seed);
    return {valuesOf(dropped), valuesOf(gradients(dropped.sum(), {ones})[0])};
}

std::vector<float> scoresWithCut(TrainedRecommender& recommender, const Case& scored, const Tap& tap) {
    Inputs inputs;
    const Query query = recommender.scorer().query(inputs, scored.history, scored.candidates);
    CuttingProbe probe(tap);
    return valuesOf(recommender.scorer().model().forward({inputs, {&query, 1}}, probe));
}

double contributionOfWeights(TrainedRecommender& recommender, const Case& compared,
                             const std::vector<std::string>& parts) {
    Scorer& scorer = recommender.scorer();
    Inputs inputs;
    const Query query = scorer.queryApart(inputs, compared);
    const Pass pass{inputs, {&query, 1}};
    const std::array<const Tap*, 1> noTaps{};
    Holder probe(pass, noTaps, {});
    const Tensor scores = scorer.model().score(pass, scorer.encodings(inputs, {}), probe);
    std::vector<Tensor> weights;
    for (const auto& [name, weight] : scorer.weights()) {
        if (std::ranges::any_of(parts, [&](const std::string& part) { return name.find(part) != std::string::npos; })) {
            weights.push_back(weight);
        }
    }
    double sum = 0;
    for (std::size_t place = 0; const Tensor& slope : gradients(scores[0] - scores.slice(0, 1).mean(), weights)) {
        sum += (slope * weights[place++]).sum().item<double>();
    }
    return sum;
}

void changeWeight(TrainedRecommender& recommender, const std::string& name,
                  const std::function<void(std::span<float>)>& change) {
    const Tensor& weight = recommender.scorer().weights().at(name);
    change({weight.data_ptr<float>(), static_cast<std::size_t>(weight.numel())});
    recommender.scorer().weightsChanged();
}

} // namespace newsglass::test
