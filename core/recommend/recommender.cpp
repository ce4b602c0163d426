#include "core/recommend/recommender.h"

#include "datasets/error.h"

namespace newsglass {

ReadArticle Recommender::read(const ArticleRef& article) const {
    ReadArticle text{article};
    text.tokens[Field::Title] = tokenise(article->title);
    return text;
}

void Recommender::requireInterventions(const Conditions& conditions) {
    if (std::ranges::count(conditions.interventions, run_.model, &Intervention::model) > 0) {
        throw UsageError(name() + " has no internals to intervene in.");
    }
}

std::vector<float> Recommender::attentionOnClicks(const Case& /*shown*/, std::size_t /*candidate*/) {
    throw UsageError(name() + " has no attention. Explain it by shapley or leave-one-out.");
}

WordPath Recommender::wordPath(const Case& /*compared*/) {
    throw UsageError(name() + " has no gradients. Explain it by shapley or leave-one-out.");
}

std::vector<float> Recommender::clickContributions(const Case& /*compared*/) {
    throw UsageError(name() + " has no gradients. Explain it by shapley or leave-one-out.");
}

std::unique_ptr<Recommender> Recommender::untrained(std::uint64_t /*seed*/) const {
    throw UsageError(name() + " has no weights.");
}

Trace Recommender::trace(const Case& /*traced*/, std::size_t /*candidate*/) {
    throw UsageError(name() + " gives scores alone, so it has no internals to look into.");
}

VectorSet Recommender::articleVectors(std::span<const ArticleRef> /*articles*/, const Progress& /*progress*/) {
    throw UsageError(name() + " gives no vectors of articles, so there is nothing to map.");
}

} // namespace newsglass
