#pragma once

#include "datasets/dataset.h"

#include <functional>
#include <unordered_map>

namespace newsglass {

/// Collects a log's articles, turns its ids into indices, and counts the ids that have no article.
/// Add every article before resolving any click or candidate.
class ArticleTable {
public:
    const Article* find(std::string_view id) const;

    /// An id that is already here keeps its fields, and gains those it lacked. Returns false if the two disagree.
    bool add(Article article);

    /// Nothing for an unknown id, since such a click is left out of its history.
    std::optional<ArticleIndex> resolveClick(std::string_view id);

    /// An unknown id gets an article marked `missing`.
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
    std::vector<Article> m_articles;
    UnknownIds m_unknown;
};

} // namespace newsglass
