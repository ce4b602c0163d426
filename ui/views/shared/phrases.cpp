#include "ui/views/shared/phrases.h"

#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <algorithm>
#include <numeric>

namespace newsglass::ui {

std::vector<int> standouts(std::span<const double> weights, std::size_t limit) {
    std::vector<int> places;
    if (weights.empty()) {
        return places;
    }
    const double mean = std::accumulate(weights.begin(), weights.end(), 0.0) / static_cast<double>(weights.size());
    const double bar = std::max(1.5 * mean, std::ranges::max(weights) / 2);
    for (int i = 0; i < std::ssize(weights); ++i) {
        if (weights[i] > bar) {
            places.push_back(i);
        }
    }
    std::ranges::sort(places, {}, [&](int i) { return std::pair(-weights[i], i); });
    places.resize(std::min(places.size(), limit));
    return places;
}

int heaviest(std::span<const double> weights) {
    return weights.empty() ? -1 : static_cast<int>(std::ranges::max_element(weights) - weights.begin());
}

viz::Scale attentionScale(std::span<const double> weights, double meanAt) {
    if (weights.empty()) {
        return {};
    }

    const double mean = std::accumulate(weights.begin(), weights.end(), 0.0) / static_cast<double>(weights.size());
    return {viz::Language::Attention,
            viz::roundCeiling(std::min(std::max(std::ranges::max(weights), mean / meanAt), 1.0)), mean};
}

double headValue(std::span<const float> heads, int head) {
    if (head >= 0 && head < std::ssize(heads)) {
        return heads[head];
    }
    return heads.empty() ? 0 : std::accumulate(heads.begin(), heads.end(), 0.0) / static_cast<double>(heads.size());
}

QString headText(int head, int heads, bool summed) {
    if (head == meanOfHeads && heads > 1) {
        return (summed ? QObject::tr("sum of %1 heads") : QObject::tr("mean of %1 heads")).arg(heads);
    }
    return QObject::tr("head %1").arg(std::max(head, 0) + 1);
}

QString rankText(const Shown& shown) {
    return QObject::tr("%1 of %2").arg(viz::ordinal(shown.rank), viz::grouped(shown.candidates));
}

QString categoryText(const std::string& category) {
    return category.empty() ? QObject::tr("No category") : categoryName(category);
}

QString quotedHeadline(const Article& article, int length) {
    return viz::quoted(viz::shortened(headline(article), length));
}

QString clickTooltip(const Article& article, std::size_t click, std::size_t clicks) {
    const auto age = static_cast<int>(clicks - click);
    return QObject::tr("%1\n%2, the %3 click")
        .arg(headline(article), categoryText(article.category),
             age == 1 ? QObject::tr("newest") : QObject::tr("%1 newest").arg(viz::ordinal(age)));
}

namespace {

/// A field as it is shown, with the place in that text of each token that the model read.
struct ShownField {
    std::string text;
    std::vector<Token> tokens;

    ShownField(const ReadArticle& read, Field field)
        : text(fieldText(*read.article, field)), tokens(read.tokens[field]) {
        if (field == Field::Labels && !tokens.empty()) {
            name(tokens.size() - 1, read.article->subcategory, subcategoryField);
            name(0, read.article->category, categoryField);
        }
    }

    /// Shows a code that the model reads as one word by its name.
    void name(std::size_t place, const std::string& code, std::string_view field) {
        Token& token = tokens[place];
        if (text.substr(token.begin, token.end - token.begin) != code) {
            return;
        }
        const std::string named = valueNames()->nameOf(field, code);
        const auto growth = static_cast<int>(std::ssize(named) - std::ssize(code));
        text.replace(token.begin, code.size(), named);
        token.end += growth;
        for (Token& later : std::span(tokens).subspan(place + 1)) {
            later.begin += growth;
            later.end += growth;
        }
    }
};

} // namespace

viz::TintedPassage passageOf(const ReadArticle& read, Field field, std::span<const int> tokens) {
    const auto [text, places] = ShownField(read, field);
    viz::TintedPassage passage{.text = viz::fromUtf8(text)};
    for (const int index : tokens) {
        const Token& token = places.at(index);
        passage.words.push_back({viz::utf16Offset(text, token.begin), viz::utf16Offset(text, token.end)});
    }
    return passage;
}

void trimToRead(viz::TintedPassage& passage, const ReadArticle& read, Field field) {
    const auto [text, tokens] = ShownField(read, field);
    if (tokens.empty()) {
        passage.text.clear();
        return;
    }
    const int end = viz::utf16Offset(text, tokens.back().end);
    // One letter may be a possessive's, which belongs to no token.
    if (std::ranges::count_if(passage.text.mid(end), [](QChar each) { return each.isLetterOrNumber(); }) > 1) {
        passage.text = passage.text.left(end) + " …";
    }
}

QString spelling(const ReadArticle& read, Field field, int token) {
    if (field != Field::Labels) {
        return viz::fromUtf8(selectedWord(read, field, token).text);
    }
    const auto [text, tokens] = ShownField(read, field);
    return viz::fromUtf8(text.substr(tokens.at(token).begin, tokens[token].end - tokens[token].begin));
}

SelectedWord selectedWord(const ReadArticle& read, Field field, int token) {
    const Token& found = read.tokens[field].at(token);
    return {read.article->id, field, token,
            fieldText(*read.article, field).substr(found.begin, found.end - found.begin)};
}

} // namespace newsglass::ui
