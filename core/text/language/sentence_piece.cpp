#include "core/text/language/sentence_piece.h"

#include "core/values/tokens.h"
#include "datasets/error.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace newsglass::language {
namespace {

constexpr std::string_view wordStart = "▁";
constexpr std::size_t longestPiece = 64; // In bytes: 16 characters.
/// How much less likely an unknown character is than the rarest piece.
constexpr float unknownPenalty = 10;

enum Mark { Opening, Closing, Unknown };

icu::UnicodeString normalised(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* form = icu::Normalizer2::getNFKCInstance(status);
    if (U_FAILURE(status) != 0) {
        throw Error(std::string("ICU cannot normalise text: ") + u_errorName(status) + ".");
    }
    return form->normalize(icu::UnicodeString::fromUTF8(text), status);
}

bool partsWords(UChar32 c) {
    return u_isUWhiteSpace(c) != 0 || (c >= 0x200B && c <= 0x200F) || c == 0xFEFF || c == 0xFFFD;
}

} // namespace

SentencePiece::SentencePiece(const std::vector<std::string>& pieces, std::vector<float> scores, bool lowerCased)
    : scores_(std::move(scores)), lowerCased_(lowerCased) {
    for (int id = 0; id < std::ssize(pieces); ++id) {
        const std::string& piece = pieces[id];
        vocabulary_.push_back(piece.starts_with(wordStart) ? piece.substr(wordStart.size()) : "##" + piece);
        if (const auto* mark = std::ranges::find(sentencePieceMarks, piece); mark != sentencePieceMarks.end()) {
            marks_.at(mark - sentencePieceMarks.begin()) = id;
        } else {
            ids_[piece] = id;
        }
    }
    scores_.at(marks_[Unknown]) = std::ranges::min(scores_) - unknownPenalty;
}

std::vector<int> SentencePiece::ids(std::string_view text, int longest) const {
    const icu::UnicodeString letters = normalised(lowerCased_ ? lowerCase(text) : text);
    std::vector<int> ids{marks_[Opening]};
    std::string word;
    for (int at = 0; at < letters.length() && std::ssize(ids) < longest; at = letters.moveIndex32(at, 1)) {
        if (const UChar32 c = letters.char32At(at); partsWords(c)) {
            addWord(std::exchange(word, {}), ids);
        } else if (u_charType(c) != U_CONTROL_CHAR) {
            icu::UnicodeString(c).toUTF8String(word);
        }
    }
    addWord(word, ids);
    ids.resize(std::min<std::size_t>(ids.size(), longest - 1));
    ids.push_back(marks_[Closing]);
    return ids;
}

bool SentencePiece::spells(std::string_view text) const {
    const std::vector<int> all = ids(text, std::numeric_limits<int>::max());
    return all.size() > 2 && std::ranges::count(all, marks_[Unknown]) == 0;
}

void SentencePiece::addWord(const std::string& word, std::vector<int>& ids) const {
    struct Cut {
        double score = -INFINITY; ///< Of the best way to spell the text up to here.
        std::size_t begin = 0;    ///< Where its last piece begins.
        int id = 0;
    };
    const std::string text = word.empty() ? word : std::string(wordStart) + word;
    std::vector<Cut> best(text.size() + 1);
    best[0].score = 0;
    for (std::size_t begin = 0; begin < text.size(); ++begin) {
        bool isCharacter = true;
        for (std::size_t end = begin + 1;
             !U8_IS_TRAIL(text[begin]) && end <= std::min(text.size(), begin + longestPiece); ++end) {
            if (U8_IS_TRAIL(text[end])) {
                continue;
            }
            const auto found = ids_.find(text.substr(begin, end - begin));
            const int id = found != ids_.end() ? found->second : marks_[Unknown];
            if (const double score = best[begin].score + scores_[id];
                (std::exchange(isCharacter, false) || found != ids_.end()) && score > best[end].score) {
                best[end] = {score, begin, id};
            }
        }
    }
    const auto before = std::ssize(ids);
    for (std::size_t end = text.size(); end > 0; end = best[end].begin) {
        // A run of unknown characters is one piece.
        if (best[end].id != marks_[Unknown] || std::ssize(ids) == before || ids.back() != marks_[Unknown]) {
            ids.push_back(best[end].id);
        }
    }
    std::reverse(ids.begin() + before, ids.end());
}

} // namespace newsglass::language
