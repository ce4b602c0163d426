#pragma once

#include "core/explain/question.h"
#include "ui/screens/story/bookmark.h"
#include "ui/screens/story/guided_cases.h"

#include <QCoreApplication>

namespace newsglass::ui {

/// Picks and words one run's slides of the guided story. Every number in a note comes from running it.
class Guide {
    Q_DECLARE_TR_FUNCTIONS(Guide)
public:
    /// `cases` must outlive it.
    Guide(const std::vector<ClickedCase>& cases, TrainedRecommender recommender, Progress progress);

    std::vector<Bookmark> whyAndWhatIf();
    /// For a model that has a tab.
    Bookmark ownView();
    Bookmark miss();

private:
    const std::string& model() const { return recommender_.run().model; }
    /// The first cases that suit, or else any with a history, with the best ranked first.
    std::vector<const ClickedCase*> tried(const std::function<bool(const ClickedCase&)>& suits, std::size_t most = 16);
    Question questionOf(const ClickedCase& each) const;
    /// "3rd".
    QString place(const ClickedCase& each, const WhatIf& whatIf = {});
    QString opening(const ClickedCase& each);
    Bookmark slide(const ClickedCase& each, ExploreTab tab, const QString& title, const QString& note) const;
    Bookmark without(const ClickedCase& each, const std::vector<ArticleRef>& clicks);
    Bookmark cast();
    Bookmark deepVt();
    Bookmark digat();
    Bookmark fum();
    Bookmark gazrec();

    const std::vector<ClickedCase>& cases_;
    TrainedRecommender recommender_;
    QString name_;
    Progress progress_;
};

} // namespace newsglass::ui
