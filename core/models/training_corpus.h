#pragma once

#include "core/values/lexicon.h"
#include "datasets/dataset.h"

#include <span>
#include <unordered_map>

namespace newsglass {

namespace language {
class ArticleVectors;
class TitleStates;
} // namespace language

/// Names numbered from 1. Number 0 stands for no name, and for any that training did not see.
class Labels {
public:
    int add(const std::string& name);
    int find(const std::string& name) const;
    int size() const { return static_cast<int>(names_.size()); }
    const std::vector<std::string>& names() const { return names_; }

private:
    std::vector<std::string> names_{""};
    std::unordered_map<std::string, int> ids_{{"", 0}};
};

/// What a run knows besides its weights. All of it is frozen when training starts, and comes from training data only.
class TrainingCorpus {
public:
    struct Known {
        ArticleRef article; ///< Only its id, category, title and abstract.
        int clicks = 0;     ///< Distinct readers who clicked it, in histories or impressions.
    };

    /// Builds the corpus. `articles` is indexed as the impressions index it; those that they do not use may be null.
    TrainingCorpus(Lexicon words, std::span<const ArticleRef> articles, std::span<const Impression> impressions);
    /// Restores what `serialise` gave. Throws Error for damaged bytes.
    TrainingCorpus(Lexicon words, std::string_view bytes);
    /// The corpus as bytes, without the lexicon and the language model.
    std::string serialise() const;

    Lexicon lexicon;
    Labels categories;
    Labels subcategories;
    std::vector<Known> articles;
    /// The dataset's language model, for a run that retrieves by it; else null. It has learned nothing from the log.
    std::shared_ptr<const language::ArticleVectors> articleVectors;
    /// Likewise, for a run whose encoder it is.
    std::shared_ptr<const language::TitleStates> titleStates;

    /// The article's place in `articles`, or -1.
    int findKnown(const std::string& id) const;
    int clicksOn(const std::string& id) const;

private:
    void addKnown(const Article& article, int clicks);

    std::unordered_map<std::string, int> places_;
};

} // namespace newsglass
