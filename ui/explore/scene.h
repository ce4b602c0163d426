#pragma once

#include "core/store/workspace.h"

#include <set>

namespace newsglass::ui {

/// Which articles are ranked.
enum class Scope { Impression, Catalogue };

/// What the log says of a ranked article.
enum class Outcome { NotShown, Shown, Clicked };

/// Every edit of the logged case. It is one value, so that it can be compared, saved and put back.
struct WhatIf {
    std::set<std::string> leftOut; ///< Articles whose clicks are left out, wherever they occur.

    bool empty() const { return *this == WhatIf(); }
    /// The case that a run with this window scores.
    Case applyTo(const Case& logged, int window) const;

    bool operator==(const WhatIf&) const = default;
};

/// One impression as it was logged, with the articles that are ranked for it.
struct Scene {
    StoredImpression impression;
    Scope scope = Scope::Impression;
    Case logged;
    std::vector<Outcome> outcomes; ///< One for each candidate of `logged`.

    std::optional<std::size_t> findCandidate(std::string_view article) const;
    /// Null unless the history has it.
    ArticleRef findClick(std::string_view article) const;
    /// The first that was clicked, else the first that was shown.
    std::string defaultCandidate() const;
    /// When each click of `whatIf.applyTo(logged, window)` was made; empty where the log does not say.
    std::vector<Time> clickTimes(const WhatIf& whatIf, int window) const;
    /// Ranks one more article, unless it is there already.
    void include(const ArticleRef& article);
};

Scene loadScene(const Workspace& workspace, StoredImpression impression, Scope scope);

} // namespace newsglass::ui
