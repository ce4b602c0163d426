#pragma once

#include "datasets/demo/random.h"

namespace newsglass::demo {

/// What simulated readers respond to in an article.
struct Traits {
    int category = 0;
    int subcategory = 0;     ///< Numbered across categories.
    std::optional<int> town; ///< Only when the headline names it.
    std::optional<int> story;
};

struct Newspaper {
    std::vector<Article> articles; ///< In order of publication.
    std::vector<Traits> traits;    ///< One for each article.
    std::vector<int> categoryOf;   ///< For each subcategory.
    int stories = 0;
};

/// "A0007", "R0123".
std::string paddedId(char prefix, int number);

/// Turns the text tables into dated articles.
Newspaper publish(const Settings& settings, Random& random);

} // namespace newsglass::demo
