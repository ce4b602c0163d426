#include "core/support/plain_loops.h"

#include "core/models/common_settings.h"
#include "core/runtime/preparation.h"
#include "core/store/run_store.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace newsglass::test {

double dot(const Vector& a, const Vector& b) {
    const Vector terms = times(a, b);
    return std::accumulate(terms.begin(), terms.end(), 0.0);
}

Vector plus(Vector a, const Vector& b) {
    for (std::size_t i = 0; i < std::max(a.size(), b.size()); ++i) {
        a.at(i) += b.at(i);
    }
    return a;
}

Vector times(Vector a, const Vector& b) {
    for (std::size_t i = 0; i < std::max(a.size(), b.size()); ++i) {
        a.at(i) *= b.at(i);
    }
    return a;
}

Vector scaled(Vector a, double factor) {
    std::ranges::transform(a, a.begin(), [&](double value) { return value * factor; });
    return a;
}

Vector joined(const Vectors& parts) {
    Vector whole;
    for (const Vector& part : parts) {
        whole.insert(whole.end(), part.begin(), part.end());
    }
    return whole;
}

Vector slice(const Vector& a, std::size_t part, std::size_t size) {
    const auto values = std::span(a).subspan(part * size, size);
    return {values.begin(), values.end()};
}

Vector relu(Vector a, double leak) {
    std::ranges::transform(a, a.begin(), [&](double value) { return value > 0 ? value : leak * value; });
    return a;
}

Vector tanh(Vector a) {
    std::ranges::transform(a, a.begin(), [](double value) { return std::tanh(value); });
    return a;
}

Vector softmax(Vector logits) {
    double sum = 0;
    for (double& value : logits) {
        sum += value = std::exp(value);
    }
    return scaled(logits, 1 / sum);
}

Vector mix(const Vector& weights, const Vectors& items, std::size_t width) {
    Vector sum(width);
    for (std::size_t i = 0; i < items.size(); ++i) {
        sum = plus(sum, scaled(items[i], weights.at(i)));
    }
    return sum;
}

PlainRun::PlainRun(const Workspace& workspace, const TrainedRecommender& recommender)
    : settings(recommender.settings()),
      corpus(storedCorpus(workspace, recommender.run().id)),
      weights_(recommender.weights()),
      meanWord_(corpus.lexicon().vectors().width) {
    const std::vector<std::int32_t>& counts = corpus.lexicon().counts();
    const double tokens = std::accumulate(counts.begin(), counts.end(), 0.0);
    for (int word = 0; word < corpus.lexicon().size(); ++word) {
        meanWord_ = plus(meanWord_, scaled(initialVector(word), counts[word] / tokens));
    }
}

Vector PlainRun::all(const std::string& name) const {
    return {array(name).floats().begin(), array(name).floats().end()};
}

Vector PlainRun::row(const std::string& name, std::size_t index) const {
    const auto size = static_cast<std::size_t>(array(name).shape.back());
    const auto values = std::span(array(name).floats()).subspan(index * size, size);
    return {values.begin(), values.end()};
}

Vector PlainRun::product(const std::string& name, const Vector& x, std::size_t index) const {
    Vector result(array(name).shape.rbegin()[1]);
    for (std::size_t out = 0; out < result.size(); ++out) {
        result[out] = dot(row(name, index * result.size() + out), x);
    }
    return result;
}

Vector PlainRun::linear(const std::string& name, const Vector& x) const {
    const Vector result = product(name + ".weight", x);
    return weights_.contains(prefix + name + ".bias") ? plus(result, all(name + ".bias")) : result;
}

Vector PlainRun::pool(const std::string& name, const Vectors& items) const {
    Vector logits;
    for (const Vector& item : items) {
        logits.push_back(dot(all(name + ".query.weight"), tanh(linear(name + ".hidden", item))));
    }
    return mix(softmax(logits), items, array(name + ".hidden.weight").shape.back());
}

Vector PlainRun::attend(const std::string& name, const Vector& query, const Vectors& items) const {
    const int size = settings[setting::width] / settings[setting::heads];
    Vectors heads;
    for (int head = 0; head < settings[setting::heads]; ++head) {
        Vector logits;
        Vectors values;
        for (const Vector& item : items) {
            logits.push_back(
                dot(slice(linear(name + ".query", query), head, size), slice(linear(name + ".key", item), head, size)) /
                std::sqrt(size));
            values.push_back(slice(linear(name + ".value", item), head, size));
        }
        heads.push_back(mix(softmax(logits), values, size));
    }
    return joined(heads);
}

Vectors PlainRun::selfAttention(const std::string& name, const Vectors& items) const {
    Vectors mixed;
    for (const Vector& item : items) {
        mixed.push_back(attend(name, item, items));
    }
    return mixed;
}

std::vector<int> PlainRun::wordIds(const Article& article, Field field, std::size_t limit) const {
    std::vector<int> ids;
    for (const Token& token : tokenise(fieldText(article, field), limit)) {
        ids.push_back(corpus.lexicon().find(token.word));
    }
    return ids;
}

Vector PlainRun::initialVector(int word) const {
    const std::span<const float> values = corpus.lexicon().vectors().row(word);
    return {values.begin(), values.end()};
}

Vector PlainRun::wordVector(int word, const std::string& changes) const {
    const Vector centred = plus(initialVector(word), scaled(meanWord_, -1));
    return word < array(changes).shape.front() ? plus(centred, scaled(row(changes, word), settings[setting::wordRate]))
                                               : centred;
}

Vectors PlainRun::words(const Article& article, Field field, std::size_t limit, const std::string& changes) const {
    Vectors vectors;
    for (const int word : wordIds(article, field, limit)) {
        vectors.push_back(wordVector(word, changes));
    }
    return vectors;
}

Vector nrmsArticle(const PlainRun& run, const Article& article) {
    return run.pool("title.pool", run.selfAttention("title.attention", run.words(article, Field::Title, 30)));
}

Vector nrmsReader(const PlainRun& run, const std::vector<ArticleRef>& history) {
    Vectors clicks;
    for (const ArticleRef& click : history) {
        clicks.push_back(nrmsArticle(run, *click));
    }
    return run.pool("reader.pool", run.selfAttention("reader.attention", clicks));
}

} // namespace newsglass::test
