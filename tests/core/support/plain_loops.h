#pragma once

#include "core/models/training_corpus.h"
#include "core/runtime/trained_recommender.h"

/// The papers' equations as plain loops over doubles, which share no arithmetic with the models that they check.
namespace newsglass::test {

using Vector = std::vector<double>;
using Vectors = std::vector<Vector>;

double dot(const Vector& a, const Vector& b);
Vector plus(Vector a, const Vector& b);
Vector times(Vector a, const Vector& b);
Vector scaled(Vector a, double factor);
Vector joined(const Vectors& parts);
Vector slice(const Vector& a, std::size_t part, std::size_t size);
Vector relu(Vector a, double leak = 0);
Vector tanh(Vector a);
Vector softmax(Vector logits);
/// Σ weightᵢ itemᵢ; zeros of `width` for no items.
Vector mix(const Vector& weights, const Vectors& items, std::size_t width);

/// A trained run's weights, by name.
class PlainRun {
public:
    PlainRun(const Workspace& workspace, const TrainedRecommender& recommender);

    /// A whole tensor, flat.
    Vector all(const std::string& name) const;
    /// Row `index` of a tensor taken as a table of its last axis.
    Vector row(const std::string& name, std::size_t index) const;
    /// W x, with W the `index`th matrix along the tensor's last two axes.
    Vector product(const std::string& name, const Vector& x, std::size_t index = 0) const;
    /// NAME.weight x + NAME.bias, if there is a bias.
    Vector linear(const std::string& name, const Vector& x) const;

    Vector pool(const std::string& name, const Vectors& items) const;
    /// Scaled dot-product heads of one query, concatenated.
    Vector attend(const std::string& name, const Vector& query, const Vectors& items) const;
    Vectors selfAttention(const std::string& name, const Vectors& items) const;

    std::vector<int> wordIds(const Article& article, Field field, std::size_t limit) const;
    Vector initialVector(int word) const;
    /// As the model reads it, with the change that the table `changes` has learned.
    Vector wordVector(int word, const std::string& changes = "word_changes") const;
    Vectors words(const Article& article, Field field, std::size_t limit,
                  const std::string& changes = "word_changes") const;

    const Settings& settings;
    const TrainingCorpus corpus;
    std::string prefix; ///< Goes before every name.

private:
    const Array& array(const std::string& name) const { return weights_.at(prefix + name); }

    NamedArrays weights_;
    Vector meanWord_;
};

/// NRMS, which is also GAZRec's backbone.
Vector nrmsArticle(const PlainRun& run, const Article& article);
Vector nrmsReader(const PlainRun& run, const std::vector<ArticleRef>& history);

} // namespace newsglass::test
