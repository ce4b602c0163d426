#include "core/runtime/tower_vectors.h"

namespace newsglass::catalogue {
namespace {

/// The one query of a pass, with its articles.
struct Single {
    Single(Scorer& scorer, const Case& reader, std::span<const PreparedRef> candidates)
        : query(scorer.query(inputs, reader.history, {}, reader.conditions)) {
        for (const PreparedRef& candidate : candidates) {
            query.candidates.push_back(inputs.addCandidate(candidate));
        }
    }

    Pass pass() const { return {inputs, {&query, 1}}; }

    Inputs inputs;
    Query query;
};

} // namespace

Tensor TowerVectors::articles(std::span<const PreparedRef> prepared) {
    const Single single(scorer_, {}, prepared);
    Probe idle;
    // Only companions recur, and a whole catalogue's encodings would take gigabytes.
    const bool recurs = single.inputs.size() > std::ssize(prepared);
    const Encoded encoded = recurs ? encodings_.get(model_, single.inputs, {})
                                   : model_.encode(single.inputs, model_.embed(single.inputs), idle);
    return model_.candidateVectors(single.pass(), encoded);
}

Tensor TowerVectors::reader(const Case& ranked) {
    const Single single(scorer_, ranked, model_.prepareCandidates(std::span(ranked.candidates).first(1)));
    Probe idle;
    const Encoded encoded = model_.encode(single.inputs, model_.embed(single.inputs), idle);
    return model_.readerVector(single.pass(), encoded);
}

std::vector<float> TowerVectors::score(const Case& ranked, std::span<const PreparedRef> candidates) {
    constexpr std::size_t pairsAtOnce = 128;
    std::vector<float> scores;
    for (std::size_t first = 0; first < candidates.size(); first += pairsAtOnce) {
        const Single single(scorer_, ranked,
                            candidates.subspan(first, std::min(pairsAtOnce, candidates.size() - first)));
        Probe idle;
        std::ranges::copy(valuesOf(model_.score(single.pass(), encodings_.get(model_, single.inputs, {}), idle)),
                          std::back_inserter(scores));
    }
    return scores;
}

} // namespace newsglass::catalogue
