#pragma once

#include "core/explain/question.h"
#include "ui/state/bookmark.h"

namespace newsglass::ui {

/// A candidate that its reader clicked.
struct ClickedCase {
    StoredImpression impression;
    Case logged;
    std::size_t candidate = 0;
    std::vector<ArticleRef> causes; ///< The clicks that the demo planted as its reason, if any.

    const Article& article() const { return *logged.candidates[candidate]; }
};

/// Helps to pick and word one run's slides of the guided story. Every number in a note comes from running it.
class Guide {
public:
    /// `cases` and `recommender` must outlive it.
    Guide(const std::vector<ClickedCase>& cases, Recommender& recommender, Progress progress)
        : cases_(cases), recommender_(recommender), progress_(std::move(progress)) {}

    /// Tells whether the history is long enough to show something, and short enough to read.
    static bool isReadable(const ClickedCase& each);
    /// Quotes a headline.
    static QString named(const Article& article);
    /// Returns the headline's word at this place, for a slide to select.
    static SelectedWord titleWord(const Article& article, std::size_t place);

    /// Ranks the first cases that suit, or else any with a history, and returns them with the best ranked first.
    std::vector<const ClickedCase*> tried(const std::function<bool(const ClickedCase&)>& suits, std::size_t most = 16);
    Question questionOf(const ClickedCase& each) const;
    int rankOf(const ClickedCase& each, const WhatIf& whatIf = {});
    /// Words that rank: "3rd".
    QString place(const ClickedCase& each, const WhatIf& whatIf = {});
    /// Words a note's first sentence: what the reader clicked, and where the run ranks it.
    QString opening(const ClickedCase& each);
    Bookmark slide(const ClickedCase& each, ExploreTab tab, const QString& title, const QString& note) const;

    Recommender& recommender() const { return recommender_; }
    const Progress& progress() const { return progress_; }

private:
    const std::vector<ClickedCase>& cases_;
    Recommender& recommender_;
    Progress progress_;
};

} // namespace newsglass::ui
