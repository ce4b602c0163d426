#pragma once

#include "core/text/language/tokeniser.h"

#include <array>
#include <unordered_map>

namespace newsglass::language {

/// The pieces that open a text, close it, and stand for an unknown character.
inline constexpr std::array<std::string_view, 3> sentencePieceMarks{"<s>", "</s>", "<unk>"};

/// SentencePiece's unigram tokeniser, as XLM-R has it: each word, in NFKC, is cut into its likeliest pieces.
///
/// Debian's libsentencepiece cannot share a process with Torch: both define FLAGS_minloglevel, at different sizes.
class SentencePiece : public Tokeniser {
public:
    /// Takes the pieces, which must hold the three marks, and the log probability of each.
    SentencePiece(const std::vector<std::string>& pieces, std::vector<float> scores, bool lowerCased);

    std::vector<int> ids(std::string_view text, int longest) const override;
    bool spells(std::string_view text) const override;
    const std::vector<std::string>& vocabulary() const override { return vocabulary_; }

private:
    void addWord(const std::string& word, std::vector<int>& ids) const;

    std::vector<std::string> vocabulary_;
    std::vector<float> scores_;
    std::unordered_map<std::string, int> ids_; ///< Without the marks.
    std::array<int, sentencePieceMarks.size()> marks_{};
    bool lowerCased_;
};

} // namespace newsglass::language
