#pragma once

#include "core/api/what_if.h"
#include "core/recommend/feed.h"

namespace newsglass {

/// Which articles are ranked.
enum class SceneScope { Impression, Catalogue };

/// What the log says of a ranked article.
enum class LoggedAs { NotShown, Sampled, Shown, Clicked };

/// One impression as it was logged, with the articles that are ranked for it. The catalogue is ranked as `feedOf`
/// gives it, which is from all of the reader's clicks so far.
struct Scene {
    StoredImpression impression;
    std::string zone; ///< The dataset's time zone.
    std::shared_ptr<const ReaderPast> past;
    SceneScope scope = SceneScope::Impression;
    Case logged; ///< The case that edits are applied to; `WhatIf::versionOf` gives an article as it now reads.
    std::vector<LoggedAs> outcomes; ///< One for each candidate of `logged`.
    std::vector<ArticleIndex> keys; ///< The keys of the candidates that the user did not write.
    std::size_t guests = 0;         ///< How many of `keys`, at the end, are there only because they were asked about.
    std::size_t written = 0; ///< How many candidates, at the end, the user wrote. They are all that is not logged.
    /// The other system's rank for each of `keys`; 0 where it ranks others only. Empty where it ranks none.
    std::vector<std::int32_t> otherRanks;
    std::map<ArticleIndex, Time> stillToCome; ///< When those guests came out that were not out yet.

    std::optional<std::size_t> findCandidate(std::string_view article) const;
    /// What the log says of a candidate that the impression does not show; empty for one that it shows.
    std::string absenceOf(std::size_t candidate, const std::function<std::string(Time)>& timeText) const;
    /// The history's click on this article, or null.
    ArticleRef findClick(std::string_view article) const;
    /// The id of a candidate that was clicked, else of one that was shown.
    std::string defaultCandidate() const;
    /// When a click was made; nothing where the log does not say, or the click was added or moved.
    std::optional<Time> timeOf(const Click& click) const;
    /// When each click of `whatIf.applyTo(logged, window)` was made; empty unless every one has a time.
    std::vector<Time> clickTimes(const WhatIf& whatIf, int window) const;
    /// A copy whose written candidates are these.
    Scene with(const std::vector<ArticleRef>& articles) const;
    /// Ranks one more article, unless it is there already.
    void include(const Workspace& workspace, ArticleIndex article);
};

Scene loadScene(const Workspace& workspace, StoredImpression impression, SceneScope scope,
                Moment moment = Moment::Before);

} // namespace newsglass
