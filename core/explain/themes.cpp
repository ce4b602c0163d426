#include "core/explain/themes.h"

#include "core/data/corpus_words.h"
#include "core/values/tokens.h"
#include "datasets/joined.h"
#include "datasets/plain_text.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace newsglass {
namespace {

constexpr std::size_t fewestInAPart = 3;
constexpr std::size_t wordsInAName = 2;

/// Something that several clicks of a theme share.
struct Subject {
    std::string word; ///< What to call it by; empty for a subcategory.
    std::vector<ArticleRef> clicks;
};

/// The words that two or more of these headlines hold, far more often than other articles do. The most telling first.
std::vector<Subject> tellingWords(std::span<const ArticleRef> clicks, const CorpusWords& corpus) {
    constexpr double leastShare = 0.15;
    constexpr double leastRatio = 3;
    constexpr double unseenShare = 1e-4;
    std::map<std::string, Subject> byWord;
    for (const ArticleRef& click : clicks) {
        for (const Token& token : tokenise(click->title)) {
            if (token.word.size() < 3 || corpus.filler.contains(token.word) || numberIn<double>(token.word)) {
                continue;
            }
            Subject& subject = byWord[token.word];
            // Lower case sorts last, and is a word's own spelling wherever it occurs.
            subject.word = std::max(subject.word, click->title.substr(token.begin, token.end - token.begin));
            if (subject.clicks.empty() || subject.clicks.back() != click) {
                subject.clicks.push_back(click);
            }
        }
    }
    std::multimap<double, Subject, std::greater<>> byWeight;
    for (auto& [word, subject] : byWord) {
        const double share = static_cast<double>(subject.clicks.size()) / static_cast<double>(clicks.size());
        const double ratio = share / (corpus.shares.contains(word) ? corpus.shares.at(word) : unseenShare);
        if (subject.clicks.size() >= 2 && share >= leastShare && ratio >= leastRatio) {
            byWeight.emplace(share * std::log(ratio), std::move(subject));
        }
    }
    std::vector<Subject> subjects;
    for (auto& [weight, subject] : byWeight) {
        subjects.push_back(std::move(subject));
    }
    return subjects;
}

/// The subject to split off: the largest subcategory, else the largest entity or word, of at least `fewest` clicks.
std::optional<Subject> largestSubject(std::span<const ArticleRef> clicks, std::size_t fewest,
                                      const CorpusWords& corpus) {
    std::map<std::string, Subject> subcategories;
    std::map<std::string, Subject> entities;
    for (const ArticleRef& click : clicks) {
        subcategories[click->subcategory].clicks.push_back(click);
        for (const std::string& entity : std::set(click->entities.begin(), click->entities.end())) {
            entities.try_emplace(entity, Subject{entity}).first->second.clicks.push_back(click);
        }
    }
    std::optional<Subject> largest;
    const auto offer = [&](const Subject& subject) {
        const std::size_t size = subject.clicks.size();
        if (size >= fewest && size + fewestInAPart <= clicks.size() && (!largest || size > largest->clicks.size())) {
            largest = subject;
        }
    };
    // Where many lack a subcategory, the rest would hold more of the one that was split off.
    if (5 * subcategories[""].clicks.size() <= clicks.size()) {
        subcategories.erase("");
        std::ranges::for_each(subcategories, offer, [](const auto& entry) { return entry.second; });
    }
    if (!largest) {
        std::ranges::for_each(tellingWords(clicks, corpus), offer);
        std::ranges::for_each(entities, offer, [](const auto& entry) { return entry.second; });
    }
    return largest;
}

/// The clicks on one side of the axis along which their headlines' vectors differ most.
std::vector<ArticleRef> oneSideOf(std::span<const ArticleRef> clicks, const Lexicon& lexicon) {
    constexpr int rounds = 30;
    std::vector<std::vector<float>> vectors;
    for (const ArticleRef& click : clicks) {
        std::vector<int> words;
        std::ranges::transform(tokenise(click->title), std::back_inserter(words),
                               [&](const Token& token) { return lexicon.find(token.word); });
        scaleTo(vectors.emplace_back(lexicon.mean(words, true)));
    }
    std::vector<float> along(clicks.size());
    along.front() = 1;
    for (int round = 0; round < rounds; ++round) {
        std::vector<float> axis(vectors.front().size());
        for (std::size_t click = 0; click < clicks.size(); ++click) {
            std::ranges::transform(axis, vectors[click], axis.begin(),
                                   [&](float sum, float value) { return sum + along[click] * value; });
        }
        scaleTo(axis);
        std::ranges::transform(vectors, along.begin(), [&](const std::vector<float>& vector) {
            return std::transform_reduce(vector.begin(), vector.end(), axis.begin(), 0.0F);
        });
        const float mean = std::reduce(along.begin(), along.end()) / static_cast<float>(along.size());
        std::ranges::transform(along, along.begin(), [=](float place) { return place - mean; });
    }
    std::vector<ArticleRef> side;
    for (std::size_t click = 0; click < clicks.size(); ++click) {
        if (along[click] > 0) {
            side.push_back(clicks[click]);
        }
    }
    return side;
}

void sortBySize(std::vector<Theme>& themes) {
    std::ranges::stable_sort(themes, std::greater(), [](const Theme& theme) { return theme.clicks.size(); });
}

std::vector<Theme> byCategory(std::span<const ArticleRef> clicks) {
    std::map<std::string, std::vector<ArticleRef>> groups;
    for (const ArticleRef& click : clicks) {
        groups[click->category].push_back(click);
    }
    std::vector<Theme> themes;
    themes.reserve(groups.size());
    for (auto& [category, own] : groups) {
        themes.push_back({.categories = {category}, .clicks = std::move(own)});
    }
    sortBySize(themes);
    if (themes.size() > mostThemes) {
        Theme& rest = themes[mostThemes - 1];
        for (const Theme& small : std::span(themes).subspan(mostThemes)) {
            rest.categories.push_back(small.categories.front());
        }
        rest.clicks.clear();
        std::ranges::copy_if(clicks, std::back_inserter(rest.clicks), [&](const ArticleRef& click) {
            return std::ranges::count(rest.categories, click->category) > 0;
        });
        themes.resize(mostThemes);
    }
    return themes;
}

/// Splits the largest theme that can be split, and says whether there was one. `total` is the history's clicks.
bool splitOne(std::vector<Theme>& themes, std::size_t total, const CorpusWords& corpus) {
    sortBySize(themes);
    for (Theme& theme : themes) {
        if (4 * theme.clicks.size() < total || !theme.words.empty()) {
            continue;
        }
        std::optional<Subject> subject = largestSubject(theme.clicks, std::max(fewestInAPart, total / 10), corpus);
        const bool named = subject.has_value();
        if (!named && corpus.lexicon) {
            subject = {.clicks = oneSideOf(theme.clicks, *corpus.lexicon)};
        }
        if (subject && subject->clicks.size() >= fewestInAPart &&
            subject->clicks.size() + fewestInAPart <= theme.clicks.size()) {
            Theme part{.categories = theme.categories, .isRest = !named && theme.isRest, .clicks = subject->clicks};
            part.words.assign(subject->word.empty() ? 0 : 1, subject->word);
            std::erase_if(theme.clicks, [&](const ArticleRef& click) { return part.holds(click->id); });
            theme.isRest = theme.isRest || named;
            themes.push_back(std::move(part));
            return true;
        }
    }
    return false;
}

void describe(Theme& theme, std::span<const ArticleRef> history, const CorpusWords& corpus) {
    theme.occurrences = static_cast<int>(
        std::ranges::count_if(history, [&](const ArticleRef& click) { return theme.holds(click->id); }));
    if (theme.categories.size() > 1) {
        return;
    }
    const std::string& first = theme.clicks.front()->subcategory;
    if (std::ranges::count(theme.clicks, first, &Article::subcategory) == std::ssize(theme.clicks)) {
        theme.subcategory = first;
    }
    const std::vector<Subject> subjects = tellingWords(theme.clicks, corpus);
    for (const Subject& subject : subjects) {
        // Two headlines share one word by chance too often.
        const bool sure =
            subject.clicks.size() > 2 || std::ranges::count(subjects, subject.clicks, &Subject::clicks) > 1;
        if (sure && 3 * subject.clicks.size() >= theme.clicks.size() && theme.words.size() < wordsInAName &&
            lowerCase(joined(theme.words, " ")).find(lowerCase(subject.word)) == std::string::npos) {
            theme.words.push_back(subject.word);
        }
    }
    if (theme.words.empty() && corpus.lexicon && theme.subcategory.empty()) {
        theme.words.push_back("such as ‘" + theme.clicks.back()->title + "’");
    }
}

std::string categoryLabel(const std::string& code, const ValueNames& names) {
    const std::string name = names.nameOf(categoryField, code);
    return name.empty() ? "No category" : numberIn<double>(name) ? "Category " + name : name;
}

} // namespace

std::string Theme::name(const ValueNames& names) const {
    std::string label = categoryLabel(categories.at(0), names);
    if (categories.size() > 1) {
        return label + (categories.size() == 2 ? " and " : ", ") + categoryLabel(categories[1], names) +
               (categories.size() > 2 ? " and " + std::to_string(categories.size() - 2) + " more" : "");
    }
    const std::string finer = names.nameOf(subcategoryField, subcategory);
    if (!finer.empty() && (isRest || clicks.size() > 1 || !numberIn<double>(finer))) {
        label += " / " + finer;
    } else if (isRest) {
        label = categories[0].empty() ? "Other clicks" : "Other " + label;
    } else if (categories[0].empty() && !words.empty()) {
        label = "Articles";
    }
    return words.empty() ? label : label + ": " + joined(words, ", ");
}

std::vector<std::string> Theme::ids() const {
    std::vector<std::string> all(clicks.size());
    std::ranges::transform(clicks, all.begin(), &Article::id);
    return all;
}

bool Theme::holds(std::string_view article) const {
    return std::ranges::find(clicks, article, &Article::id) != clicks.end();
}

std::vector<Theme> themesOf(std::span<const ArticleRef> history, const CorpusWords& corpus) {
    std::vector<ArticleRef> clicks;
    for (auto click = history.begin(); click != history.end(); ++click) {
        if (std::ranges::count(click, history.end(), (*click)->id, &Article::id) == 1) {
            clicks.push_back(*click);
        }
    }
    std::vector<Theme> themes = byCategory(clicks);
    while (themes.size() < mostThemes && splitOne(themes, clicks.size(), corpus)) {
    }
    for (Theme& theme : themes) {
        describe(theme, history, corpus);
    }
    return themes;
}

} // namespace newsglass
