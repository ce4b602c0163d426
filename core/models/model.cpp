#include "core/models/model.h"

#include <ATen/ops/log_sigmoid.h>

namespace newsglass {

Losses Model::trainStep(const Batch& batch, Optimiser& optimiser) const {
    Probe idle;
    return {optimiser.step(rankingLoss(forward(batch.pass(), idle).view({-1, batch.sampleSize})), {})};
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
