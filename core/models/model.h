#pragma once

#include "core/models/common_settings.h"
#include "core/models/inputs.h"
#include "core/models/training_corpus.h"
#include "core/nn/layers.h"
#include "core/nn/optimiser.h"
#include "core/values/trace.h"

namespace newsglass {

/// What a model is built from. All of it outlives the model.
struct ModelContext {
    Scope scope;
    const Settings& settings;
    const TrainingCorpus& corpus;
    Noise& noise;
};

/// For each field that a model reads, the word vectors of each article. Word gradients attach to the tables.
using Embedded = PerField<Sequences>;

/// What a model works out for each article alone, which is why it can be cached. Only the model knows its meaning.
struct Encoded {
    Tensor articles;            ///< [articles, width]
    std::vector<Tensor> tokens; ///< Each [tokens, width], article after article; most models have none.
    Edges tokensOf;             ///< For each article, its rows of `tokens`.
};

/// Impressions to learn from. A query's candidates come in samples: a clicked article, then its unclicked rivals.
struct Batch {
    Inputs inputs;
    std::vector<Query> queries;
    int sampleSize = 0;
    double share = 1;        ///< The batch's share of the step's samples, when processes each take a part.
    std::uint64_t noise = 0; ///< Seeds the dropout.

    Pass pass() const { return {inputs, queries}; }
    /// The queries as at most `count` batches, each with only its own articles.
    std::vector<Batch> split(std::size_t count) const;
};

/// The values of one training step, as scalars left on the device.
struct Losses {
    Tensor ranking;
    std::vector<std::pair<std::string_view, Tensor>> others; ///< Further curves, by series name.
};

/// A recommender, as the trainer, the scorer and the explainers see it.
class Model {
public:
    virtual ~Model() = default;

    /// Does all work on an article that takes no learned weight: tokens, CAST's selection, DIGAT's neighbours.
    virtual PreparedRef prepare(const ArticleRef& article) const = 0;
    virtual Embedded embed(const Inputs& inputs) const = 0;
    virtual Encoded encode(const Inputs& inputs, const Embedded& embedded, Probe& probe) const = 0;
    /// A score for each candidate of each query: [pairs].
    virtual Tensor score(const Pass& pass, const Encoded& encoded, Probe& probe) const = 0;
    /// The model's own reduction of its attention to a weight for each click, for the trace's first candidate.
    virtual std::vector<float> clickAttention(const Trace& trace) const = 0;
    /// One training step on a batch, which comes in parts when it would not fit in memory. By default it goes down
    /// `rankingLoss` for all parameters.
    virtual Losses trainStep(std::span<const Batch> parts, Optimiser& optimiser) const;
    /// The loss of scores laid out as [samples, 1 + negatives]. By default NCE.
    virtual Tensor rankingLoss(const Tensor& scores) const;

    // The next four let a catalogue of very many articles be ranked fast. Their passes have one query.

    /// Whether a score is the dot product of `readerVector` and a row of `candidateVectors`.
    virtual bool isProduct() const { return false; }
    /// Prepares many candidates at once.
    virtual std::vector<PreparedRef> prepareCandidates(std::span<const ArticleRef> articles) const;
    /// The candidates' vectors, [candidates, width]. Where the score is no product, they are made without any reader.
    virtual Tensor candidateVectors(const Pass& pass, const Encoded& encoded) const;
    /// The reader's vector, [width]. It is asked for only where the score is a product.
    virtual Tensor readerVector(const Pass& /*pass*/, const Encoded& /*encoded*/) const { return {}; }

    /// The whole forward pass, from words to scores.
    Tensor forward(const Pass& pass, Probe& probe) const {
        return score(pass, encode(pass.inputs, embed(pass.inputs), probe), probe);
    }
};

/// A model whose reader does not depend on the candidate, so that the score is the dot product of two vectors.
class TwoTowerModel : public Model {
public:
    /// The reader vectors, [queries, width].
    virtual Tensor readers(const Pass& pass, const Encoded& encoded, Probe& probe) const = 0;
    /// The article vectors, [articles, width]. By default the encoding itself.
    virtual Tensor articles(const Pass& pass, const Encoded& encoded, Probe& probe) const;

    Tensor score(const Pass& pass, const Encoded& encoded, Probe& probe) const override;
    bool isProduct() const override { return true; }
    Tensor candidateVectors(const Pass& pass, const Encoded& encoded) const override;
    Tensor readerVector(const Pass& pass, const Encoded& encoded) const override;
};

/// A model's factory, for ModelInfo::make.
template <class Kind>
std::unique_ptr<Model> makeModel(const ModelContext& context) {
    return std::make_unique<Kind>(context);
}

/// One step down the mean loss of all the parts' samples, of which `meanLoss` gives one part's at a time.
Tensor stepOver(std::span<const Batch> parts, const std::function<Tensor(const Batch&)>& meanLoss, Optimiser& optimiser,
                const Optimiser::Group& group);

/// The NCE loss: −log softmax of the first score in each row, as a mean over rows.
Tensor nceLoss(const Tensor& scores);
/// The BPR loss: −log σ(first score − another), as a mean over all such pairs.
Tensor bprLoss(const Tensor& scores);

} // namespace newsglass
