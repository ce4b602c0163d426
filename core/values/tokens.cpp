#include "core/values/tokens.h"

#include "datasets/error.h"
#include "datasets/joined.h"
#include "datasets/plain_text.h"

#include <unicode/brkiter.h>
#include <unicode/locid.h>
#include <unicode/utext.h>

#include <algorithm>

namespace newsglass {
namespace {

icu::BreakIterator& wordBreaker() {
    thread_local const std::unique_ptr<icu::BreakIterator> breaker = [] {
        UErrorCode status = U_ZERO_ERROR;
        std::unique_ptr<icu::BreakIterator> made(
            icu::BreakIterator::createWordInstance(icu::Locale::getRoot(), status));
        if (U_FAILURE(status) != 0) {
            throw Error(std::string("ICU cannot split words: ") + u_errorName(status) + ".");
        }
        return made;
    }();
    return *breaker;
}

std::string listed(std::vector<std::string> parts) {
    std::erase(parts, "");
    return joined(parts, ", ");
}

/// Appends the words of `text`, which starts at byte `offset` of the whole, until there are `limit`.
void breakWords(std::string_view text, int offset, std::size_t limit, std::vector<Token>& tokens) {
    // Over UTF-8 text, ICU gives its boundaries in bytes.
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUTextPointer source(
        utext_openUTF8(nullptr, text.data(), static_cast<std::int64_t>(text.size()), &status));
    icu::BreakIterator& breaker = wordBreaker();
    breaker.setText(source.getAlias(), status);
    for (int begin = breaker.first(), end = breaker.next(); end != icu::BreakIterator::DONE && tokens.size() < limit;
         begin = end, end = breaker.next()) {
        if (breaker.getRuleStatus() == UBRK_WORD_NONE) {
            continue;
        }
        std::string_view word = text.substr(begin, end - begin);
        for (const std::string_view possessive : {"'s", "’s", "'S", "’S"}) {
            if (word.ends_with(possessive)) {
                word.remove_suffix(possessive.size());
            }
        }
        tokens.push_back({lowerCase(word), offset + begin, offset + begin + static_cast<int>(word.size())});
    }
}

} // namespace

std::string lowerCase(std::string_view text) {
    if (isAscii(text)) {
        return asciiLower(text);
    }
    std::string lower;
    return icu::UnicodeString::fromUTF8(text)
        .toLower(icu::Locale::getRoot())
        .findAndReplace(u"’", u"'")
        .toUTF8String(lower);
}

std::vector<Token> tokenise(std::string_view text, std::size_t limit) {
    std::vector<Token> tokens;
    if (!isAscii(text)) {
        breakWords(text, 0, limit, tokens);
        return tokens;
    }
    // In ASCII no word spans a space, and most are letters alone, which ICU takes several times as long to find.
    const auto isLetter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
    for (std::size_t begin = 0; begin < text.size() && tokens.size() < limit;) {
        const std::string_view run = text.substr(begin, text.find(' ', begin) - begin);
        const std::string_view word = run.substr(0, run.find_last_not_of(",.") + 1);
        if (!std::ranges::all_of(word, isLetter)) {
            breakWords(run, static_cast<int>(begin), limit, tokens);
        } else if (!word.empty()) {
            tokens.push_back({lowerCase(word), static_cast<int>(begin), static_cast<int>(begin + word.size())});
        }
        begin += run.size() + 1;
    }
    return tokens;
}

std::string_view fieldName(Field field) {
    static constexpr PerField<std::string_view> names{{"title", "abstract", "body", "entities", "labels"}};
    return names[field];
}

std::string fieldText(const Article& article, Field field) {
    switch (field) {
    case Field::Title:
        return article.title;
    case Field::Abstract:
        return article.abstract;
    case Field::Body:
        return article.body;
    case Field::Entities:
        return listed(article.entities);
    case Field::Labels:
        return listed({article.category, article.subcategory});
    }
    return {};
}

} // namespace newsglass
