#pragma once

#include "datasets/short_ids.h"

#include <filesystem>
#include <functional>
#include <unordered_map>

namespace newsglass {

/// Clicks on an id that has no article, which a later log may bring.
struct UnknownClick {
    std::string article;
    std::string reader; ///< Empty for clicks without a time, which are only counted.
    Time time;
    std::int64_t count = 1; ///< What these clicks add to `UnknownIds::inHistories`.
};

/// Collects a log's articles, turns its ids into indices, and counts the ids that have no article.
/// Add every article before resolving any click or candidate.
class ArticleTable {
public:
    /// Starts from a workspace's articles. They keep their places, and a missing one may still be defined.
    explicit ArticleTable(std::vector<Article> earlier);
    ArticleTable() = default;

    const std::vector<Article>& all() const { return m_articles; }
    /// The article with this id, or its index. Both find only articles that have been defined.
    const Article* find(std::string_view id) const;
    std::optional<ArticleIndex> indexOf(std::string_view id) const;

    /// Adds an article. A known id keeps its fields and gains those it lacked. Returns false if the two disagree.
    bool add(Article article);

    /// A hint that the id is about to be resolved.
    void expect(std::string_view id) const { m_resolved.expect(id); }
    /// A clicked article's index; nothing for an unknown id, since such a click is left out of its history.
    std::optional<ArticleIndex> resolveClick(std::string_view id);
    /// `resolveClick` for a click with a time, which can join its history once the article has come.
    std::optional<ArticleIndex> resolveClick(std::string_view id, const std::string& reader, Time time);
    /// Keeps a click on a missing candidate, which is counted as a candidate.
    void keepUnknownClick(UnknownClick click) { m_timedClicks.push_back(std::move(click)); }
    /// Keeps or forgets the unknown clicks without a time since the last call, as their impression is kept or not.
    void settleClicks(bool kept);
    std::vector<UnknownClick> takeUnknownClicks();

    /// A candidate's index. An unknown id gets an article marked `missing`.
    ArticleIndex resolveCandidate(std::string_view id);

    void moveInto(Dataset& dataset) &&;

private:
    struct Hash : std::hash<std::string_view> {
        using is_transparent = void;
    };
    struct Entry {
        std::optional<ArticleIndex> index;
        bool known = false;
    };

    Entry& entryFor(std::string_view id);

    std::unordered_map<std::string, Entry, Hash, std::equal_to<>> m_entries;
    ShortIds m_resolved; ///< The entries that are known, and have been looked up.
    std::vector<Article> m_articles;
    UnknownIds m_unknown;
    std::vector<UnknownClick> m_timedClicks;
    std::unordered_map<std::string, std::int64_t> m_untimedClicks;
    std::unordered_map<std::string, std::int64_t> m_unsettledClicks;
};

/// Counts the rows of one file that repeat an article with other text.
class Conflicts {
public:
    void add(ArticleTable& articles, Article article);
    void report(const std::filesystem::path& file, std::vector<std::string>& notes) const;

private:
    std::int64_t m_count = 0;
    std::string m_first;
};

} // namespace newsglass
