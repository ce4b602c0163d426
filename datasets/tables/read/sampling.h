#pragma once

#include "datasets/log_draft.h"

#include <deque>

namespace newsglass::tables {

inline constexpr std::size_t sampledCandidates = 19;

/// Gives the impressions of a log without showings their unclicked candidates. It looks only at what came before
/// each, so the same clicks give the same candidates however the log is cut up.
class Sampler {
public:
    explicit Sampler(const LogDraft& draft);

    /// Adds articles that were live then and are not in the history, and shuffles all the candidates. Give it
    /// impressions in order of time, with their clicks as their candidates.
    void fill(Impression& impression);

    static std::string note();

private:
    /// Makes an article live, as it is for a day after it was published or clicked.
    void keepAlive(const LoggedClick& sign);
    void moveTo(Time now);
    std::vector<ArticleIndex>::iterator placeOf(ArticleIndex article);

    const std::vector<Article>& m_articles;
    std::vector<LoggedClick> m_coming; ///< Publications and stored clicks, latest first.
    std::deque<LoggedClick> m_recent;
    std::vector<std::int64_t> m_signs; ///< For each article, how many of `m_recent` are its own.
    std::vector<ArticleIndex> m_live;  ///< The live articles, sorted by id.
    std::vector<std::int64_t> m_takenBy;
    std::int64_t m_impressions = 0;
};

} // namespace newsglass::tables
