#include "core/runtime/tower_vectors.h"

#include "core/models/digat/digat.h"
#include "core/models/digat/graphs.h"
#include "core/models/gazrec/gazrec.h"

namespace newsglass::catalogue {
namespace {

/// Keeps each tap's tensor, from the last layer that has it.
class Keeper : public Probe {
public:
    Tensor tap(Site site, const Tensor& values) override { return kept_[site.tap] = values; }
    const Tensor& operator[](const Tap& tap) const { return kept_.at(&tap); }

private:
    std::unordered_map<const Tap*, Tensor> kept_;
};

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

TowerVectors::TowerVectors(Scorer& scorer)
    : scorer_(scorer),
      model_(scorer.model()),
      towers_(dynamic_cast<const TwoTowerModel*>(&model_)),
      isGazrec_(&scorer.info() == &gazrec::info()),
      isDigat_(&scorer.info() == &digat::info()),
      isProduct_(towers_ != nullptr || (isGazrec_ && scorer.settings()[gazrec::scorer] == "dot")) {}

std::vector<PreparedRef> TowerVectors::prepare(std::span<const ArticleRef> articles) {
    if (isDigat_) {
        return prepareWithGraphs(articles);
    }
    std::vector<PreparedRef> prepared(articles.size());
    std::ranges::transform(articles, prepared.begin(),
                           [&](const ArticleRef& article) { return model_.prepare(article); });
    return prepared;
}

std::vector<PreparedRef> TowerVectors::prepareWithGraphs(std::span<const ArticleRef> articles) {
    const TrainingCorpus& corpus = scorer_.corpus();
    if (!retrieval_) {
        retrieval_.emplace(corpus, scorer_.settings()[digat::neighbours], scorer_.settings()[digat::hops]);
        preparedCorpus_.resize(corpus.articles.size());
    }
    std::vector<PreparedRef> prepared;
    for (digat::NewsGraph& graph : retrieval_->graphsOf(articles)) {
        digat::GraphArticle::Neighbourhood found{std::move(graph)};
        for (const int row : found.graph.corpusRows) {
            if (!preparedCorpus_[row]) {
                preparedCorpus_[row] = model_.prepare(corpus.articles[row].article);
            }
            found.neighbours.push_back(preparedCorpus_[row]);
        }
        // Nobody else has the model's version, so its words can be taken. The graph is asked for only once.
        const auto words = std::const_pointer_cast<Prepared>(model_.prepare(articles[prepared.size()]));
        prepared.push_back(std::make_shared<digat::GraphArticle>(
            std::move(*words), [found = std::move(found)](const Article&) mutable { return std::move(found); }));
    }
    return prepared;
}

Tensor TowerVectors::articles(std::span<const PreparedRef> prepared) {
    const Single single(scorer_, {}, prepared);
    Probe idle;
    // A product needs no more of them than the result, whereas FUM's encodings would take gigabytes.
    const Encoded encoded = isProduct_ ? model_.encode(single.inputs, model_.embed(single.inputs), idle)
                                       : encodings_.get(model_, single.inputs, {});
    if (!isGazrec_ && !isDigat_) {
        return rowsOf(towers_ ? towers_->articles(single.pass(), encoded, idle) : encoded.articles,
                      single.query.candidates);
    }
    Keeper kept;
    model_.score(single.pass(), encoded, kept);
    return isDigat_ ? kept[digat::newsContext]
                    : kept[gazrec::articleEncoded].lerp(kept[gazrec::articleGenerated], kept[gazrec::articleRoute]);
}

Tensor TowerVectors::reader(const Case& ranked) {
    const Single single(scorer_, ranked, prepare(std::span(ranked.candidates).first(1)));
    Probe idle;
    const Encoded encoded = model_.encode(single.inputs, model_.embed(single.inputs), idle);
    if (towers_) {
        return towers_->readers(single.pass(), encoded, idle)[0];
    }
    Keeper kept;
    model_.score(single.pass(), encoded, kept);
    return kept[gazrec::readerEncoded].lerp(kept[gazrec::readerGenerated], kept[gazrec::readerRoute])[0];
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
