#pragma once

#include "core/store/workspace.h"
#include "ui/what_if/what_if.h"

namespace newsglass::ui {

/// Which articles are ranked.
enum class Scope { Impression, Catalogue };

/// What the log says of a ranked article.
enum class Outcome { NotShown, Sampled, Shown, Clicked };

/// One impression as it was logged, with the articles that are ranked for it.
struct Scene {
    StoredImpression impression;
    Scope scope = Scope::Impression;
    Case logged;                   ///< What edits are applied to; `WhatIf::versionOf` gives an article as it now reads.
    std::vector<Outcome> outcomes; ///< One for each candidate of `logged`.
    std::size_t written = 0; ///< How many candidates, at the end, the user wrote. They are all that is not logged.
    /// The other system's, for the impression's own candidates, which come first. Empty where it has none.
    std::vector<std::int32_t> otherRanks;

    std::optional<std::size_t> findCandidate(std::string_view article) const;
    /// Null unless the history has it.
    ArticleRef findClick(std::string_view article) const;
    /// The first that was clicked, else the first that was shown.
    std::string defaultCandidate() const;
    /// Nothing where the log does not say, or the click was added or moved.
    std::optional<Time> timeOf(const Click& click) const;
    /// When each click of `whatIf.applyTo(logged, window)` was made; empty unless every one has a time.
    std::vector<Time> clickTimes(const WhatIf& whatIf, int window) const;
    /// A copy whose written candidates are these.
    Scene with(const std::vector<ArticleRef>& articles) const;
    /// Ranks one more article, unless it is there already.
    void include(const ArticleRef& article);
};

Scene loadScene(const Workspace& workspace, StoredImpression impression, Scope scope);

} // namespace newsglass::ui
