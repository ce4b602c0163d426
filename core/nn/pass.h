#pragma once

#include "core/nn/edges.h"
#include "core/values/case.h"
#include "core/values/trace.h"

#include <span>
#include <unordered_map>

namespace newsglass {

/// An article as numbers. A model that works out more for each article, once, derives from it.
struct Prepared {
    Prepared() = default;
    Prepared(Prepared&&) = default;
    virtual ~Prepared() = default;

    /// Other articles that must be encoded for this one to be scored as a candidate.
    virtual std::span<const std::shared_ptr<const Prepared>> companions() const { return {}; }

    /// The tokens that `words` stand for.
    ReadArticle read() const;

    ArticleRef article;
    PerField<std::vector<int>> words;      ///< Lexicon ids of the field's leading tokens.
    std::vector<std::int16_t> titleStates; ///< The language model's state of each title word, where the run reads them.
    int category = 0;
    int subcategory = 0;
};

using PreparedRef = std::shared_ptr<const Prepared>;

/// The distinct articles of one forward pass. Each is encoded once, however often it is used.
class Inputs {
public:
    /// Adds an article, and returns its row.
    int add(const PreparedRef& article);
    /// Adds an article and its companions.
    int addCandidate(const PreparedRef& article);

    int size() const { return static_cast<int>(articles_.size()); }
    const Prepared& operator[](int row) const { return *articles_[row]; }
    const std::vector<PreparedRef>& articles() const { return articles_; }
    bool contains(const Prepared& article) const { return rows_.contains(&article); }
    int rowOf(const Prepared& article) const { return rows_.at(&article); }
    /// Each article's category, or subcategory.
    std::vector<int> labels(int Prepared::* label) const;

private:
    std::vector<PreparedRef> articles_;
    std::unordered_map<const Prepared*, int> rows_;
};

/// A Case as rows of Inputs.
struct Query {
    std::vector<int> history; ///< Oldest first, already cut to the window.
    std::vector<int> candidates;
    Conditions conditions;
};

/// What one forward pass works on.
struct Pass {
    const Inputs& inputs;
    std::span<const Query> queries;

    /// For each query, its clicks' articles.
    Edges histories() const;
    /// For each query, its candidates' articles. The edges are the pass's *pairs*, and each gets one score.
    Edges candidates() const;
};

} // namespace newsglass
