#include "core/models/digat/retrieval.h"

#include "core/language/article_vectors.h"
#include "core/text/tokens.h"

#include <algorithm>

namespace newsglass::digat {
namespace {

constexpr std::size_t wordsCompared = 64;
constexpr float languageModelThreshold = 0.5F;
/// The centre and the threshold are estimated from this many articles, evenly spread over the corpus.
constexpr std::size_t sampleSize = 500;

std::size_t sampleStride(std::size_t articles) {
    return std::max<std::size_t>(1, articles / sampleSize);
}

void link(NewsGraph& graph, int a, int b) {
    if (std::ranges::find(graph.links[a], b) == graph.links[a].end()) {
        graph.links[a].push_back(b);
        graph.links[b].push_back(a);
    }
}

} // namespace

Retrieval::Retrieval(const Background& background, int neighbours, int hops)
    : background_(background),
      neighbours_(neighbours),
      hops_(hops),
      width_(background.articleVectors ? background.articleVectors->width() : background.lexicon.vectors().width),
      centre_(background.lexicon.vectors().width),
      shelves_(background.categories.size()),
      matches_(background.corpus.size()) {
    const auto& corpus = background.corpus;
    float sampled = 0;
    for (std::size_t row = 0; row < corpus.size(); row += sampleStride(corpus.size())) {
        ++sampled;
        std::ranges::transform(centre_, meanOf(corpus[row].article->title), centre_.begin(),
                               [&](float mean, float value) { return mean + (value - mean) / sampled; });
    }

    std::vector<std::vector<float>> vectors(shelves_.size());
    for (int row = 0; row < std::ssize(corpus); ++row) {
        const Article& article = *corpus[row].article;
        if (!article.title.empty() && rowOfTitle_.try_emplace(article.title, row).second) {
            const int category = background.categories.find(article.category);
            shelves_[category].rows.push_back(row);
            std::ranges::copy(vectorOf(article), std::back_inserter(vectors[category]));
        }
    }
    for (std::size_t category = 0; category < shelves_.size(); ++category) {
        shelves_[category].vectors = tensorOf(vectors[category], {std::ssize(shelves_[category].rows), width_});
    }
    threshold_ = background.articleVectors ? languageModelThreshold : calibrate();
}

std::vector<float> Retrieval::meanOf(std::string_view text) const {
    std::vector<int> words;
    for (const Token& token : tokenise(text, wordsCompared)) {
        words.push_back(background_.lexicon.find(token.word));
    }
    std::vector<float> mean = background_.lexicon.mean(words, /*byRarity=*/true);
    scaleTo(mean);
    return mean;
}

// The mean of the four cosines is the dot product of two such vectors.
std::vector<float> Retrieval::vectorOf(const Article& article) const {
    if (background_.articleVectors) {
        return background_.articleVectors->of(article);
    }
    const auto direction = [&](std::string_view text) {
        std::vector<float> mean = meanOf(text);
        std::ranges::transform(mean, centre_, mean.begin(), std::minus());
        scaleTo(mean);
        return mean;
    };
    std::vector<float> vector = direction(article.title);
    if (!article.abstract.empty()) {
        std::ranges::transform(vector, direction(article.abstract), vector.begin(),
                               [](float a, float b) { return (a + b) / 2; });
    }
    return vector;
}

std::vector<Retrieval::Match> Retrieval::nearest(const Article& article, std::span<const int> excluded) const {
    const Shelf& shelf = shelves_[background_.categories.find(article.category)];
    std::vector<Match> best;
    if (article.title.empty() || shelf.rows.empty() || neighbours_ == 0) {
        return best;
    }
    const std::vector<float> similarities = valuesOf(shelf.vectors.mv(tensorOf(vectorOf(article), {width_})));
    for (std::size_t i = 0; i < similarities.size(); ++i) {
        const bool full = std::ssize(best) == neighbours_;
        if ((full && similarities[i] <= best.back().similarity) ||
            std::ranges::find(excluded, shelf.rows[i]) != excluded.end()) {
            continue;
        }
        if (full) {
            best.pop_back();
        }
        best.insert(std::ranges::upper_bound(best, similarities[i], std::greater(), &Match::similarity),
                    {shelf.rows[i], similarities[i]});
    }
    return best;
}

const std::vector<Retrieval::Match>& Retrieval::nearestTo(int row) const {
    if (!matches_[row]) {
        matches_[row] = nearest(*background_.corpus[row].article, std::span(&row, 1));
    }
    return *matches_[row];
}

float Retrieval::calibrate() const {
    std::vector<float> similarities;
    for (std::size_t row = 0; row < matches_.size(); row += sampleStride(matches_.size())) {
        for (const Match& match : nearestTo(static_cast<int>(row))) {
            similarities.push_back(match.similarity);
        }
    }
    std::ranges::sort(similarities);
    return similarities.empty() ? 0 : similarities[similarities.size() / 4];
}

NewsGraph Retrieval::graphOf(const Article& article) const {
    const auto rowOf = [&](const std::string& title) {
        const auto found = rowOfTitle_.find(title);
        return found == rowOfTitle_.end() ? -1 : found->second;
    };
    const int original = background_.findKnown(article.id);
    const std::array itself{rowOf(article.title),
                            original < 0 ? -1 : rowOf(background_.corpus[original].article->title)};

    NewsGraph graph;
    const auto nodeOf = [&](int row) {
        const auto found = std::ranges::find(graph.corpusRows, row);
        return row == itself[0] || row == itself[1] ? 0 : 1 + static_cast<int>(found - graph.corpusRows.begin());
    };
    for (int node = 0; node < std::ssize(graph.hops) && graph.hops[node] < hops_; ++node) {
        const bool root = node == 0;
        int room = root ? neighbours_ : neighbours_ - 1;
        for (const Match& match : root ? nearest(article, itself) : nearestTo(graph.corpusRows[node - 1])) {
            if (room-- == 0 || (!root && match.similarity < threshold_)) {
                break;
            }
            const int other = nodeOf(match.row);
            if (other == std::ssize(graph.hops)) {
                graph.corpusRows.push_back(match.row);
                graph.hops.push_back(graph.hops[node] + 1);
                graph.links.push_back({other});
            }
            link(graph, node, other);
        }
    }
    return graph;
}

} // namespace newsglass::digat
