#include "core/models/model.h"

#include <ATen/ops/log_sigmoid.h>

namespace newsglass {

std::vector<Batch> Batch::split(std::size_t count) const {
    std::vector<Batch> parts(std::min(count, queries.size()), Batch{.sampleSize = sampleSize});
    for (std::size_t place = 0; place < queries.size(); ++place) {
        Batch& part = parts[place * parts.size() / queries.size()];
        Query& query = part.queries.emplace_back(queries[place]);
        for (int& click : query.history) {
            click = part.inputs.add(inputs.articles()[click]);
        }
        for (int& candidate : query.candidates) {
            candidate = part.inputs.addCandidate(inputs.articles()[candidate]);
        }
    }
    return parts;
}

Tensor stepOver(std::span<const Batch> parts, const std::function<Tensor(const Batch&)>& meanLoss, Optimiser& optimiser,
                const Optimiser::Group& group) {
    std::vector<Optimiser::Part> losses;
    for (const Batch& part : parts) {
        losses.push_back({static_cast<double>(part.pass().candidates().size()), [&] { return meanLoss(part); }});
    }
    return optimiser.step(losses, group);
}

Losses Model::trainStep(std::span<const Batch> parts, Optimiser& optimiser) const {
    const auto meanLoss = [&](const Batch& part) {
        Probe idle;
        return rankingLoss(forward(part.pass(), idle).view({-1, part.sampleSize}));
    };
    return {stepOver(parts, meanLoss, optimiser, {})};
}

Tensor Model::rankingLoss(const Tensor& scores) const {
    return nceLoss(scores);
}

Tensor TwoTowerModel::articles(const Pass& /*pass*/, const Encoded& encoded, Probe& /*probe*/) const {
    return encoded.articles;
}

Tensor TwoTowerModel::score(const Pass& pass, const Encoded& encoded, Probe& probe) const {
    const Tensor reader = probe.tap(readerVectors, readers(pass, encoded, probe));
    return ragged::dot(reader, articles(pass, encoded, probe), pass.candidates()).flatten();
}

Tensor nceLoss(const Tensor& scores) {
    return -scores.log_softmax(1).select(1, 0).mean();
}

Tensor bprLoss(const Tensor& scores) {
    return -at::log_sigmoid(scores.slice(1, 0, 1) - scores.slice(1, 1)).mean();
}

std::vector<PreparedRef> Model::prepareCandidates(std::span<const ArticleRef> articles) const {
    std::vector<PreparedRef> prepared(articles.size());
    std::ranges::transform(articles, prepared.begin(), [&](const ArticleRef& article) { return prepare(article); });
    return prepared;
}

Tensor Model::candidateVectors(const Pass& pass, const Encoded& encoded) const {
    return rowsOf(encoded.articles, pass.queries.front().candidates);
}

Tensor TwoTowerModel::candidateVectors(const Pass& pass, const Encoded& encoded) const {
    Probe idle;
    return rowsOf(articles(pass, encoded, idle), pass.queries.front().candidates);
}

Tensor TwoTowerModel::readerVector(const Pass& pass, const Encoded& encoded) const {
    Probe idle;
    return readers(pass, encoded, idle)[0];
}

} // namespace newsglass
