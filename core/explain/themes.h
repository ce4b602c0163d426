#pragma once

#include "core/values/value_names.h"
#include "datasets/dataset.h"

#include <span>

namespace newsglass {

struct CorpusWords;

inline constexpr std::size_t mostThemes = 8;

/// Clicks of one history that belong together.
struct Theme {
    std::vector<std::string> categories; ///< One, or the several small ones that were joined, largest first.
    std::string subcategory;             ///< Set where all its clicks have the same.
    std::vector<std::string> words;      ///< Words that tell its headlines from others, as they are spelt there.
    bool isRest = false;                 ///< It is what its category has left after subjects were split off.
    std::vector<ArticleRef> clicks;      ///< Its distinct articles, oldest first.
    int occurrences = 0;                 ///< Its clicks, with the repeated ones.

    /// Its name, such as "Sport: NFL, quarterback".
    std::string name(const ValueNames& names) const;
    /// The ids of `clicks`.
    std::vector<std::string> ids() const;
    bool holds(std::string_view article) const;
};

/// Splits a history into at most `mostThemes`: by category, and a large category by a subcategory, an entity or a word
/// that many of its clicks share. The smallest categories are joined.
std::vector<Theme> themesOf(std::span<const ArticleRef> history, const CorpusWords& corpus);

} // namespace newsglass
