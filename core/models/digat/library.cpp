#include "core/models/digat/library.h"

#include "core/text/language/article_vectors.h"
#include "core/values/shared_value.h"
#include "core/values/tokens.h"

#include <algorithm>
#include <c10/util/StringUtil.h>

namespace newsglass::digat {
namespace {

constexpr std::size_t wordsCompared = 64;

} // namespace

std::size_t sampleStride(std::size_t articles) {
    constexpr std::size_t sampleSize = 500;
    return std::max<std::size_t>(1, articles / sampleSize);
}

std::shared_ptr<const Library> Library::of(const TrainingCorpus& corpus) {
    // A library keeps these alive, so their addresses cannot come to mean others.
    return sharedValue<Library>(c10::str(corpus.words.get(), " ", corpus.known.get(), " ", corpus.articleVectors.get()),
                                [&] { return Library(corpus); });
}

Library::Library(TrainingCorpus corpus)
    : corpus_(std::move(corpus)),
      centre_(corpus_.lexicon().vectors().width),
      shelves_(corpus_.categories().size()),
      places_(corpus_.articles().size(), -1) {
    const auto& articles = corpus_.articles();
    float sampled = 0;
    for (std::size_t row = 0; row < articles.size(); row += sampleStride(articles.size())) {
        ++sampled;
        std::ranges::transform(centre_, meanOf(articles[row].article->title), centre_.begin(),
                               [&](float mean, float value) { return mean + (value - mean) / sampled; });
    }

    rowOfTitle_.reserve(articles.size());
    for (int row = 0; row < std::ssize(articles); ++row) {
        const Article& article = *articles[row].article;
        if (!article.title.empty() && rowOfTitle_.try_emplace(article.title, row).second) {
            Shelf& shelf = shelves_[corpus_.categories().find(article.category)];
            places_[row] = static_cast<int>(shelf.rows.size());
            shelf.rows.push_back(row);
        }
    }

    // The language model's vectors are stored with the dataset.
    const store::KeptVectors kept = corpus_.articleVectors ? store::KeptVectors() : corpus_.kept;
    if (std::vector<NamedArrays> stored = kept.recall(); stored.empty() || !shelve(stored.front())) {
        NamedArrays fresh = encodeShelves();
        kept.keep(fresh);
        shelve(fresh);
    }
}

NamedArrays Library::encodeShelves() const {
    const std::int64_t width = std::ssize(vectorOf({}));
    NamedArrays all;
    for (std::size_t number = 0; const Shelf& shelf : shelves_) {
        std::vector<float> vectors;
        vectors.reserve(shelf.rows.size() * width);
        for (const int row : shelf.rows) {
            const std::vector<float> vector = vectorOf(*corpus_.articles()[row].article);
            vectors.insert(vectors.end(), vector.begin(), vector.end());
        }
        all[std::to_string(number++)] = {{std::ssize(shelf.rows), width}, std::move(vectors)};
    }
    return all;
}

bool Library::shelve(NamedArrays& vectors) {
    const std::size_t width = vectorOf({}).size();
    for (std::size_t number = 0; Shelf & shelf : shelves_) {
        auto* values = std::get_if<std::vector<float>>(&vectors[std::to_string(number++)].values);
        if (values == nullptr || values->size() != shelf.rows.size() * width) {
            return false;
        }
        shelf.vectors = std::move(*values);
    }
    return true;
}

int Library::rowOfTitle(std::string_view title) const {
    const auto found = rowOfTitle_.find(title);
    return found == rowOfTitle_.end() ? -1 : found->second;
}

std::vector<float> Library::meanOf(std::string_view text) const {
    std::vector<int> words;
    for (const Token& token : tokenise(text, wordsCompared)) {
        words.push_back(corpus_.lexicon().find(token.word));
    }
    std::vector<float> mean = corpus_.lexicon().mean(words, /*byRarity=*/true);
    scaleTo(mean);
    return mean;
}

std::vector<float> Library::vectorOf(const Article& article) const {
    if (corpus_.articleVectors) {
        return corpus_.articleVectors->of(article);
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

} // namespace newsglass::digat
