#pragma once

#include "core/runtime/trained_recommender.h"
#include "ui/state/selection.h"

namespace newsglass::ui {

/// A candidate that its reader clicked.
struct ClickedCase {
    StoredImpression impression;
    Case logged;
    std::size_t candidate = 0;
    std::vector<ArticleRef> causes; ///< The clicks that the demo planted as its reason, if any.

    const Article& article() const { return *logged.candidates[candidate]; }
};

/// Of a sample of the runs' test split, those with the shortest histories first, as they are the easiest to read.
std::vector<ClickedCase> clickedCases(const Workspace& workspace);
int rankOf(TrainedRecommender& recommender, const Case& scored, std::size_t candidate);

/// A word of the headline to which the demo's paper gives several senses.
std::optional<SelectedWord> ambiguousWord(const Article& article);

/// The clicks on the candidate's subcategory, in each half of the history.
struct Drift {
    int earlier = 0;
    int later = 0;
    int half = 0; ///< The length of the later half.
};
Drift driftOf(const ClickedCase& clicked);

/// A name in the candidate's headline that recurs in the history, such as a town.
struct Thread {
    SelectedWord word; ///< In the latest click that has it.
    int clicks = 0;
    int categories = 0;
};
/// The one that spans the most categories, if any spans two.
std::optional<Thread> threadOf(const ClickedCase& clicked);

} // namespace newsglass::ui
