#pragma once

#include "datasets/dataset.h"

namespace newsglass::demo {

/// Both ends included.
struct Range {
    int low = 0;
    int high = 0;
};

/// Every constant of the simulation. docs/reference/data.md gives the figures that the defaults produce.
struct Settings {
    // The calendar. Before `trainStart` readers only build up their histories.
    Time start = std::chrono::sys_days(std::chrono::year(2025) / 10 / 20);
    Time trainStart = start + std::chrono::days(21);
    Time devStart = trainStart + std::chrono::days(21);
    Time end = devStart + std::chrono::days(6);

    // The log.
    int readers = 1000;
    int trainImpressions = 3500;
    int devImpressions = 900;
    double coldShare = 0.04; ///< Of each split's impressions: a newcomer's first, with an empty history.
    Range candidates{12, 20};
    int freshHours = 480; ///< An article of this age is shown a quarter as often as a new one.

    // Tastes, as subcategories.
    int steadyInterests = 1;
    int passingInterests = 2;    ///< Each gives way to another at a moment of its own.
    Range driftDay{22, 42};      ///< That moment, in days from `start`.
    double townFollowers = 0.85; ///< The share of readers who also follow one town through every category.

    // Direct visits: clicks outside any impression, as from a search or a link, spread over the whole period.
    Range visits{15, 26};
    Range heavyVisits{45, 70};
    double heavyReaders = 0.04;
    double rereadVisit = 0.006; ///< The chance that a visit repeats an article.
    double storyVisit = 0.35;   ///< The chance that it starts a story, if the reader has room for one.

    // Running stories.
    int openStories = 2;         ///< Visits start no story while the reader follows this many.
    int instalmentsRead = 3;     ///< A reader stops after this many, which bounds the causes of a click.
    int window = 50;             ///< A story lapses once an instalment is no longer among this many latest clicks.
    double followUpShown = 0.56; ///< The chance that an impression offers the follow-up of a followed story.

    // The chance of a click on a candidate.
    double followUpClick = 0.95;
    double interestClick = 0.72;
    double townClick = 0.7;
    double siblingClick = 0.008;   ///< Another subcategory in the category of an interest.
    double strayClick = 0.006;     ///< Anything else, former interests included.
    double likedStoryClick = 0.02; ///< An unread story in a subcategory of interest.

    // Signals. Each day two new articles are promoted; one of them catches on, for no reason that its text shows.
    double promotedShown = 0.3; ///< The chance that an impression offers each of them.
    double trendingClick = 0.6;
    double shownAgain = 0.5; ///< The chance that an impression repeats articles that the reader passed over, in vain.
};

} // namespace newsglass::demo
