#pragma once

#include "core/store/workspace.h"

/// What a reader could be offered at some moment, and what they had met by then.
namespace newsglass {

/// A moment of an impression: as it is shown, or once its own clicks have been made.
enum class Moment { Before, After };

/// The reader's impressions up to that moment, in every split, oldest first.
std::vector<StoredImpression> impressionsSoFar(const Workspace& workspace, const StoredImpression& impression,
                                               Moment moment);

/// How a reader last met an article. Having read it goes before having been shown it.
struct Encounter {
    bool read = false;
    std::optional<Time> time; ///< Nothing where a history has only the order of its clicks.
};

/// All that the log knows of a reader at one moment.
struct ReaderPast {
    /// The impression's own history, and then the clicks of the log that it has not taken in. Oldest first.
    std::vector<ArticleIndex> history;
    std::vector<Time> historyTimes; ///< One for each click, or empty where the log has only their order.
    std::unordered_map<ArticleIndex, Encounter> encounters;

    std::optional<Encounter> encounterWith(ArticleIndex article) const;
};

ReaderPast pastOf(const Workspace& workspace, const StoredImpression& impression, Moment moment);

/// The catalogue as it is ranked for a reader: the impression with all of `past`'s clicks as its history, and as its
/// unlabelled candidates the articles that are live then and that the reader has not read, by id.
Impression feedOf(const Workspace& workspace, const Impression& impression, const ReaderPast& past);

/// When an article was published, or else first shown; nothing for one that the log never dates.
std::optional<Time> outSince(const Workspace& workspace, ArticleIndex article);

/// "This reader had read it on …", for an article that the impression does not show. `when` words a time.
std::string absenceText(const std::optional<Encounter>& earlier, const std::function<std::string(Time)>& when);

} // namespace newsglass
