#pragma once

#include "datasets/plain_text.h"
#include "datasets/recipe.h"
#include "fuzz/parts.h"
#include "support/whole_log.h"

#include <algorithm>
#include <set>

namespace newsglass::fuzz {

inline void requireText(const std::vector<std::string>& texts) {
    require(std::ranges::all_of(texts, isUtf8), "all text is UTF-8");
}

inline void requireSound(const Impression& impression, const Dataset& dataset, bool labelled) {
    const std::size_t candidates = impression.candidates.size();
    const auto isArticle = [&](ArticleIndex index) { return index >= 0 && index < std::ssize(dataset.articles); };
    require(!impression.id.empty() && !impression.reader.empty(), "an impression has an id and a reader");
    require(candidates > 0 && std::ranges::all_of(impression.candidates, isArticle), "candidates are articles");
    require(std::ranges::all_of(impression.history, isArticle), "clicks are articles");
    require(impression.clicked.size() == (labelled ? candidates : 0), "a labelled split labels each candidate");
    require(impression.positions.empty() || impression.positions.size() == candidates, "positions fit candidates");
    require(impression.historyTimes.empty() || impression.historyTimes.size() == impression.history.size(),
            "times fit clicks");
    require(std::ranges::all_of(impression.historyTimes, [&](Time time) { return time < impression.time; }),
            "a history has nothing from the future");
    require(impression.extras.size() <= dataset.extraColumns.size(), "each other value has its column");
    requireText({impression.id, impression.reader});
    requireText(impression.interests);
    requireText(impression.extras);
}

/// What dataset.h promises, and all that follows a reader relies on.
inline void requireSound(const Dataset& dataset) {
    std::set<std::string> articles;
    for (const Article& one : dataset.articles) {
        require(!one.id.empty() && articles.insert(one.id).second, "an article has an id of its own");
        requireText({one.id, one.category, one.subcategory, one.title, one.abstract, one.body, one.url});
        requireText(one.entities);
    }
    std::set<std::string> splits;
    for (const Split& split : dataset.splits) {
        require(!split.impressions.empty() && splits.insert(split.name).second, "a split has rows and its own name");
        std::set<std::string> ids;
        for (const Impression& impression : split.impressions) {
            require(ids.insert(impression.id).second, "an impression's id is unique in its split");
            requireSound(impression, dataset, split.labelled);
        }
    }
    requireText(dataset.notes);
    requireText(dataset.extraColumns);
}

/// Reads a log. With a part "continues", it is read as one that is added to a workspace.
inline void tryLog(const Folder& folder, const LogOptions& options, const Parts& parts) {
    Earlier earlier{{{.id = "N1", .title = "Soup"}, {.id = "N2", .missing = true}},
                    [](const std::string& /*reader*/) { return std::vector<LoggedClick>{{.article = 0}}; }};
    attempt([&] {
        SpooledLog log = spoolLog(folder.path(), options, {}, parts.has("continues") ? &earlier : nullptr);
        require(log.ledger.addsUp(), "every row is counted once");
        const std::string recipe = recipeText(log.recipe);
        requireSound(wholeOf(std::move(log)));
        try {
            parseRecipe(recipe, {});
        } catch (const Error&) {
            require(false, "a recipe reads back");
        }
    });
}

} // namespace newsglass::fuzz
