#pragma once

#include "core/values/dataset_summary.h"
#include "datasets/word_vectors.h"

#include <cstdint>
#include <string>
#include <unordered_map>

namespace newsglass {

/// The words that models know, with their initial vectors.
///
/// Word 0 stands for all unknown words. Then come the training articles' words, commonest first, and last the words
/// that only a pretrained file knows.
class Lexicon {
public:
    Lexicon() = default;
    /// Takes each word's vector and count. Throws Error when the sizes do not agree.
    Lexicon(WordVectors vectors, std::vector<std::int32_t> counts);

    /// A word's id. An unknown word goes by its longest known prefix of four bytes or more: "ferryman" as "ferry".
    int find(const std::string& word) const;

    int size() const { return static_cast<int>(counts_.size()); }
    const WordVectors& vectors() const { return vectors_; }
    /// How often each word occurs in the training articles.
    const std::vector<std::int32_t>& counts() const { return counts_; }
    /// The number of leading words, word 0 included, that occur at least `least` times.
    int frequentWords(int least) const;
    /// A word's rarity, a / (a + its share of all tokens): near 1 for rare words and near 0 for the commonest.
    float rarity(int word) const;
    /// The mean of these words' vectors, zeros for none. With `byRarity` common words count for little.
    std::vector<float> mean(std::span<const int> words, bool byRarity) const;

private:
    WordVectors vectors_;
    std::vector<std::int32_t> counts_;
    std::int64_t tokens_ = 0;
    std::unordered_map<std::string, int> ids_;
};

/// Scales a vector to `length`; zeros stay zeros.
void scaleTo(std::span<float> vector, float length = 1);

/// The vocabulary that a dataset starts with.
struct InitialVectors {
    Lexicon lexicon;
    VectorSummary summary;
    std::vector<std::string> notes; ///< Notes for the user on the pretrained file, a sentence each.
};

} // namespace newsglass
