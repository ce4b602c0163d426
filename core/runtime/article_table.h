#pragma once

#include "core/runtime/tower_vectors.h"

namespace newsglass::catalogue {

/// A vector for each article under one run. Those that are worked out in bulk are stored with the run, under a hash of
/// all that a model reads of the article, so that an edited one never gets its original's.
class ArticleTable {
public:
    ArticleTable(Scorer& scorer, TowerVectors& towers) : scorer_(scorer), towers_(towers) {}

    /// The articles that have no vector yet, each once.
    std::vector<ArticleRef> lacking(std::span<const ArticleRef> articles);
    void add(std::span<const ArticleRef> articles, const Progress& progress);
    /// The candidates' vectors, [candidates, width]. The latest list is kept, as reader after reader is ranked on it.
    const Tensor& vectorsOf(const std::vector<ArticleRef>& candidates, const Progress& progress);

private:
    void recall();
    void keep(std::span<const ArticleRef> articles, const Tensor& vectors) const;

    Scorer& scorer_;
    TowerVectors& towers_;
    std::optional<std::unordered_map<std::uint64_t, int>> storedRows_; ///< By hash; nothing until they are read.
    std::unordered_map<ArticleRef, int> rows_;
    std::vector<Tensor> parts_; ///< The table of vectors, by row.
    int size_ = 0;
    std::vector<ArticleRef> listed_;
    Tensor listedVectors_;
};

} // namespace newsglass::catalogue
