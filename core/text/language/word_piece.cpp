#include "core/text/language/word_piece.h"

#include "datasets/error.h"

#include <unicode/locid.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <utility>

namespace newsglass::language {
namespace {

constexpr int longestWord = 100; // In characters.
/// The special tokens. Written out in a text they stand for themselves, as they do in Hugging Face's tokeniser.
constexpr std::array<std::string_view, 5> marks{unknownPiece, firstMark, lastMark, "[PAD]", "[MASK]"};

bool isIdeograph(UChar32 c) {
    constexpr std::array<std::pair<UChar32, UChar32>, 6> blocks{{{0x3400, 0x4DBF},
                                                                 {0x4E00, 0x9FFF},
                                                                 {0xF900, 0xFAFF},
                                                                 {0x20000, 0x2A6DF},
                                                                 {0x2A700, 0x2CEAF},
                                                                 {0x2F800, 0x2FA1F}}};
    return std::ranges::any_of(blocks, [&](const auto& block) { return c >= block.first && c <= block.second; });
}

bool isIn(UChar32 c, std::uint32_t categories) {
    return (U_GET_GC_MASK(c) & categories) != 0;
}

/// Whether a character is punctuation. ASCII's symbols count too.
bool isPunctuation(UChar32 c) {
    return isIn(c, U_GC_P_MASK) || (c < 0x80 && isIn(c, U_GC_S_MASK));
}

bool isDropped(UChar32 c) {
    return c == 0xFFFD || (isIn(c, U_GC_CC_MASK | U_GC_CF_MASK | U_GC_CO_MASK) && c != '\t' && c != '\n' && c != '\r');
}

icu::UnicodeString decomposed(const icu::UnicodeString& text) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* form = icu::Normalizer2::getNFDInstance(status);
    if (U_FAILURE(status) != 0) {
        throw Error(std::string("ICU cannot take accents apart: ") + u_errorName(status) + ".");
    }
    return form->normalize(text, status);
}

} // namespace

WordPiece::WordPiece(std::vector<std::string> vocabulary, Normaliser normaliser)
    : vocabulary_(std::move(vocabulary)), normaliser_(normaliser) {
    for (int id = 0; id < std::ssize(vocabulary_); ++id) {
        ids_[vocabulary_[id]] = id;
    }
}

int WordPiece::idOf(std::string_view piece) const {
    const auto found = ids_.find(std::string(piece));
    return found == ids_.end() ? -1 : found->second;
}

std::vector<int> WordPiece::ids(std::string_view text, int longest) const {
    std::vector<int> ids{idOf(firstMark)};
    std::size_t done = 0;
    for (std::size_t at = text.find('['); at != std::string_view::npos; at = text.find('[', at + 1)) {
        for (const std::string_view mark : marks) {
            if (text.substr(at).starts_with(mark) && idOf(mark) >= 0) {
                addText(text.substr(done, at - done), ids);
                ids.push_back(idOf(mark));
                done = at + mark.size();
            }
        }
    }
    addText(text.substr(done), ids);
    ids.resize(std::min<std::size_t>(ids.size(), longest - 1));
    ids.push_back(idOf(lastMark));
    return ids;
}

bool WordPiece::spells(std::string_view text) const {
    std::vector<int> ids;
    addText(text, ids);
    return !ids.empty() && std::ranges::count(ids, idOf(unknownPiece)) == 0;
}

void WordPiece::addText(std::string_view text, std::vector<int>& ids) const {
    const auto given = icu::UnicodeString::fromUTF8(text);
    const icu::UnicodeString letters = normaliser_.stripAccents ? decomposed(given) : given;
    std::string word;
    const auto endWord = [&] { addWord(std::exchange(word, {}), ids); };
    for (int at = 0; at < letters.length(); at = letters.moveIndex32(at, 1)) {
        const UChar32 c = letters.char32At(at);
        if (isDropped(c) || (normaliser_.stripAccents && isIn(c, U_GC_MN_MASK))) {
            continue;
        }
        const bool space = u_isUWhiteSpace(c) != 0;
        const bool alone = isPunctuation(c) || (normaliser_.splitChinese && isIdeograph(c));
        if (space || alone) {
            endWord();
        }
        if (!space) {
            // A letter at a time, so that a final sigma is an ordinary one, as in the models' training.
            icu::UnicodeString letter(c);
            (normaliser_.lowerCase ? letter.toLower(icu::Locale::getRoot()) : letter).toUTF8String(word);
        }
        if (alone) {
            endWord();
        }
    }
    endWord();
}

void WordPiece::addWord(const std::string& word, std::vector<int>& ids) const {
    const std::size_t before = ids.size();
    const bool tooLong = std::ranges::count_if(word, [](char byte) { return !U8_IS_TRAIL(byte); }) > longestWord;
    for (std::size_t begin = 0; begin < word.size();) {
        std::size_t end = tooLong ? begin : word.size();
        for (; end > begin; --end) {
            if (const int id = idOf((begin == 0 ? "" : "##") + word.substr(begin, end - begin)); id >= 0) {
                ids.push_back(id);
                break;
            }
        }
        if (end == begin) {
            ids.resize(before);
            ids.push_back(idOf(unknownPiece));
            return;
        }
        begin = end;
    }
}

} // namespace newsglass::language
