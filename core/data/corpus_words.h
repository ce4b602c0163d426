#pragma once

#include "core/values/lexicon.h"
#include "datasets/progress.h"

#include <memory>
#include <set>

namespace newsglass {

class Workspace;

/// What the articles of a workspace say about their words, from up to 5,000 of them. No model has a part in it.
struct CorpusWords {
    /// The words of this workspace's articles. A thread keeps the last that it asked for.
    static std::shared_ptr<const CorpusWords> of(const Workspace& workspace, const Progress& progress = {});

    /// Stores them in an excerpt, which has too few articles to count them.
    void keepIn(const Workspace& excerpt) const;

    /// Words such as "the", in whatever language: those that are frequent, and spread over the categories much as the
    /// articles are. They would top any count of words, and say nothing of a topic.
    std::set<std::string> filler;
    std::unordered_map<std::string, double> shares; ///< The share of the articles that hold each word.
    bool fewCategories = false;                     ///< One category holds most articles, and so says too little.
    /// The initial word vectors, which are here only with `fewCategories`.
    std::optional<Lexicon> lexicon;
};

} // namespace newsglass
