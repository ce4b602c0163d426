#pragma once

#include "core/values/case.h"

#include <map>
#include <optional>
#include <set>

namespace newsglass {

/// One click of a history that may have been edited.
struct Click {
    ArticleRef article;
    std::optional<std::size_t> logged; ///< Its place in the logged history; nothing for one that was added.
    bool moved = false;                ///< The click is out of its logged order.

    /// Whether its logged time, if the log has one, is still true.
    bool isAsLogged() const { return logged && !moved; }

    bool operator==(const Click&) const = default;
};

/// An intervention, with the words that the window has for it.
struct Applied {
    Intervention intervention;
    std::string label; ///< Such as "Ban “ferry”".

    bool operator==(const Applied&) const = default;
};

/// Every edit of the logged case. It is one value, so that it can be compared, saved and put back.
///
/// Copies share their articles, so undoing an edit finds its encoding still in a TrainedRecommender's cache.
struct WhatIf {
    std::set<std::string> leftOut; ///< Articles whose clicks are left out, wherever they occur.
    /// The history that replaces the logged one once clicks are added or moved or the reader is made up. Oldest first.
    std::optional<std::vector<Click>> history;
    bool madeUp = false;
    std::vector<Interest> interests;          ///< What a made-up reader declares.
    std::map<std::string, ArticleRef> edited; ///< Edited articles by id, which an edit keeps.
    std::vector<ArticleRef> written;          ///< New candidates, which `Scene::with` adds to a scene.
    std::vector<Applied> interventions;       ///< The interventions on all models, oldest first.
    Rules rules;

    bool empty() const { return *this == WhatIf(); }
    bool wrote(std::string_view article) const;
    /// An article's edited version if there is one, else the article itself.
    const ArticleRef& versionOf(const ArticleRef& article) const;

    /// The whole history in its present order and wording, with the clicks that are left out. Oldest first.
    std::vector<Click> clicks(const Case& logged) const;
    /// The clicks that a run with this window reads. The window is cut first, so leaving out pulls no older click in.
    std::vector<Click> clicksRead(const Case& logged, int window) const;
    /// The case that a run with this window scores.
    Case applyTo(const Case& logged, int window) const;

    /// Adds a click as the newest.
    void addClick(const Case& logged, const ArticleRef& article);
    /// Moves a click within the history. Places are those of `clicks`.
    void moveClick(const Case& logged, std::size_t from, std::size_t to);
    /// Puts another article in the place of every click on this one.
    void replaceClick(const Case& logged, const std::string& article, const ArticleRef& other);
    void removeClick(const Case& logged, std::size_t place);
    /// Puts `version` wherever `original` occurs. One that says the same takes the edit back.
    void edit(const Article& original, Article version);
    /// Drops a written article, and any click on it.
    void discard(const Case& logged, const std::string& article);
    bool holds(const Intervention& intervention) const;
    /// Lifts an intervention if it holds, else applies it. A setting's new value replaces its former one.
    void toggle(const Applied& applied);
    /// Starts again from no clicks, or else from the logged ones. Edited and written articles stay.
    void resetReader(bool makeUp);

    bool operator==(const WhatIf&) const = default;

private:
    std::vector<Click>& ownHistory(const Case& logged);
    void tidyHistory();
};

} // namespace newsglass
