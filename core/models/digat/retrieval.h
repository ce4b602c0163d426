#pragma once

#include "core/models/digat/library.h"

#include <optional>

namespace newsglass::digat {

/// A candidate among the training articles most like it.
struct NewsGraph {
    std::vector<int> corpusRows;              ///< Node n + 1 is this row of the corpus; node 0 is the candidate.
    std::vector<int> hops{0};                 ///< Each node's distance from the candidate.
    std::vector<std::vector<int>> links{{0}}; ///< For each node, itself and its neighbours.
};

/// Finds similar articles of the same category in the Library of a run's frozen corpus.
class Retrieval {
public:
    Retrieval(const TrainingCorpus& corpus, int neighbours, int hops);

    /// An article's news graph. Its own corpus row, found by id or title, is never its neighbour, even after an edit.
    NewsGraph graphOf(const Article& article) const;
    /// `graphOf` for many articles at once, which is several times as fast.
    std::vector<NewsGraph> graphsOf(std::span<const ArticleRef> articles) const;

private:
    using Matches = std::vector<Match>;
    /// The rows that stand for an article itself, or -1.
    using Itself = std::array<int, 2>;

    Itself rowsOfItself(const Article& article) const;
    std::vector<Matches> nearest(std::span<const Article* const> articles, std::span<const Itself> excluded) const;
    /// Fills `matches_` for those of these rows that it lacks.
    void match(std::vector<int> rows) const;
    const Matches& nearestTo(int row) const;
    /// The row whose matches are the article's own, or -1.
    int standIn(const Article& article) const;
    NewsGraph grow(const Article& article, const Matches& ofRoot) const;
    float calibrate() const;

    const TrainingCorpus& corpus_;
    int neighbours_;
    int hops_;
    std::shared_ptr<const Library> library_;
    mutable std::vector<std::size_t> misses_; ///< How often each shelf was searched for a single row.
    mutable std::vector<std::optional<Matches>> matches_;
    /// The least similarity of an article added beyond the first hop: 0.5 for a language model, and otherwise the lower
    /// quartile of the corpus's own matches.
    float threshold_;
};

} // namespace newsglass::digat
