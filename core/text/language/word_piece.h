#pragma once

#include "core/text/language/tokeniser.h"

#include <unordered_map>

namespace newsglass::language {

inline constexpr std::string_view unknownPiece = "[UNK]";
inline constexpr std::string_view firstMark = "[CLS]";
inline constexpr std::string_view lastMark = "[SEP]";

/// How text is normalised before it is tokenised. The defaults are an uncased model's.
struct Normaliser {
    bool lowerCase = true;
    bool stripAccents = true;
    bool splitChinese = true; ///< Each ideograph is a word.
};

/// BERT's tokeniser: words part at spaces and punctuation, and then into the longest pieces of the vocabulary.
class WordPiece : public Tokeniser {
public:
    /// Takes a vocabulary, which must have [UNK], [CLS] and [SEP].
    WordPiece(std::vector<std::string> vocabulary, Normaliser normaliser);

    /// The marks are [CLS] and [SEP]. A word that no pieces spell is one [UNK].
    std::vector<int> ids(std::string_view text, int longest) const override;
    bool spells(std::string_view text) const override;
    const std::vector<std::string>& vocabulary() const override { return vocabulary_; }

private:
    int idOf(std::string_view piece) const;
    void addText(std::string_view text, std::vector<int>& ids) const;
    void addWord(const std::string& word, std::vector<int>& ids) const;

    std::vector<std::string> vocabulary_;
    std::unordered_map<std::string, int> ids_;
    Normaliser normaliser_;
};

} // namespace newsglass::language
