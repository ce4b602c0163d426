#pragma once

#include "core/nn/dense.h"
#include "core/nn/parameters.h"
#include "core/nn/probe.h"

#include <optional>

namespace newsglass {

/// Lists of vectors, held once each: `lists` leads to rows of `table`. A layer that begins with a linear map applies
/// it to the table, so a word or an article that occurs many times is mapped once.
struct Sequences {
    Tensor table; ///< [distinct, width]
    Edges lists;
};

/// The matrix with all its singular values set to 1.
Tensor nearestOrthonormal(const Tensor& matrix);

/// Scales the starting values of a weight.
void startScaled(const Tensor& weight, double factor);

/// Shrinks a random `weight`, and adds `gain` times the identity to `square`, which is a part of it or the whole.
///
/// A score is the dot product of a reader and a candidate. With the layers between a click and its reader starting as
/// the identity, that product measures their likeness from the first step, instead of having to discover it.
void startAsIdentity(const Tensor& weight, const Tensor& square, double gain);

enum class Bias { Without, With };

struct Linear {
    Linear(const Scope& scope, int in, int out, Bias withBias = Bias::With);
    Tensor operator()(const Tensor& values) const { return dense(values, weight, bias); }

    Tensor weight; ///< [out, in]
    Tensor bias;
};

/// A learned vector for each label or position.
struct Embedding {
    Embedding(const Scope& scope, int count, int width) : table(scope.uniform({count, width}, 0.75)) {}
    Tensor operator()(std::span<const int> ids) const { return rowsOf(table, ids); }

    Tensor table;
};

/// Attention pooling: Σ αᵢxᵢ with α = softmax(qᵀ tanh(W xᵢ + b)). An empty list gives zeros.
class Pool {
public:
    Pool(const Scope& scope, int width, int hidden);
    /// Pools each list: [lists, width]. The tap's members are the lists' entries, in order. An entry
    /// whose `mask` is −∞ gets no weight.
    Tensor operator()(const Sequences& items, Probe& probe, Site site, const Tensor& mask = {}) const;
    /// W x for each row. Where the items are mixes of fewer rows, it is cheaper to mix these alike.
    Tensor map(const Tensor& rows) const { return dense(rows, hidden_.weight); }
    /// Pools items whose `map` the caller has.
    Tensor fromMapped(const Sequences& items, const Tensor& mapped, Probe& probe, Site site, const Tensor& mask) const;

private:
    Tensor fromHidden(const Sequences& items, const Tensor& hidden, Probe& probe, Site site, const Tensor& mask) const;

    Linear hidden_;
    Linear query_;
};

/// Scaled dot-product heads, concatenated, with no output projection, residual or LayerNorm.
class MultiHeadAttention {
public:
    MultiHeadAttention(const Scope& scope, int in, int width, int heads);

    /// The value projection's weight, so that a model can choose its starting values.
    const Tensor& valueWeight() const { return value_.weight; }

    /// Self-attention within each list. The result has a row for each entry.
    Sequences operator()(const Sequences& items, Probe& probe, Site site) const;
    /// Attention of each entry of `queries`, along `looks`, to the entries of `members`: [queries, width].
    Tensor operator()(const Sequences& queries, const Sequences& members, const Edges& looks, Probe& probe,
                      Site site) const;

private:
    int heads_;
    Linear query_;
    Linear key_;
    Linear value_;
};

/// Dropout and sampling noise, which are on only during a training step.
class Noise {
public:
    explicit Noise(double dropoutRate) : rate_(dropoutRate) {}

    void start(Random random) { random_ = random; }
    void stop() { random_.reset(); }
    Random& random() { return random_.value(); }

    Tensor dropout(const Tensor& values);
    Sequences dropout(const Sequences& items) { return {dropout(items.table), items.lists}; }

private:
    double rate_;
    std::optional<Random> random_;
};

} // namespace newsglass
