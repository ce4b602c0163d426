#include "core/values/lexicon.h"

#include "datasets/error.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace newsglass {

Lexicon::Lexicon(WordVectors vectors, std::vector<std::int32_t> counts)
    : vectors_(std::move(vectors)),
      counts_(std::move(counts)),
      tokens_(std::accumulate(counts_.begin(), counts_.end(), std::int64_t{1})) {
    if (counts_.empty() || vectors_.width < 1 || vectors_.words.size() != counts_.size() ||
        vectors_.values.size() != counts_.size() * vectors_.width) {
        throw Error("The stored word vectors are damaged.");
    }
    ids_.reserve(counts_.size());
    for (int word = 1; word < size(); ++word) {
        ids_.emplace(vectors_.words[word], word);
    }
}

int Lexicon::find(const std::string& word) const {
    if (const auto found = ids_.find(word); found != ids_.end()) {
        return found->second;
    }
    constexpr std::size_t shortestStem = 4;
    constexpr std::size_t longestStem = 32;
    for (std::string stem = word.substr(0, longestStem); stem.size() >= shortestStem; stem.pop_back()) {
        if (const auto found = ids_.find(stem); found != ids_.end()) {
            return found->second;
        }
    }
    return 0;
}

int Lexicon::frequentWords(int least) const {
    const auto rare =
        std::partition_point(counts_.begin() + 1, counts_.end(), [&](int count) { return count >= least; });
    return static_cast<int>(rare - counts_.begin());
}

float Lexicon::rarity(int word) const {
    constexpr float smoothing = 1e-3F;
    return smoothing / (smoothing + static_cast<float>(counts_[word]) / static_cast<float>(tokens_));
}

std::vector<float> Lexicon::mean(std::span<const int> words, bool byRarity) const {
    std::vector<float> sum(vectors_.width);
    for (const int word : words) {
        const float weight = (byRarity ? rarity(word) : 1) / static_cast<float>(words.size());
        std::ranges::transform(sum, vectors_.row(word), sum.begin(), [&](float a, float b) { return a + weight * b; });
    }
    return sum;
}

void scaleTo(std::span<float> vector, float length) {
    const float now = std::sqrt(std::inner_product(vector.begin(), vector.end(), vector.begin(), 0.0F));
    for (float& value : vector) {
        value *= now > 0 ? length / now : 0;
    }
}

} // namespace newsglass
