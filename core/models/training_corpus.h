#pragma once

#include "core/store/kept_vectors.h"
#include "core/values/lexicon.h"
#include "datasets/dataset.h"

#include <set>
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

/// The articles that a run was trained on, and their labels.
class KnownArticles {
public:
    struct Known {
        ArticleRef article; ///< Only its id, category, title and abstract are stored.
        int clicks = 0;     ///< Distinct readers who clicked it, in histories or impressions.
    };

    explicit KnownArticles(std::vector<Known> known);
    /// Restores what `serialise` gave. Throws Error for damaged bytes.
    explicit KnownArticles(std::string_view bytes);
    std::string serialise() const;

    /// The article's place in `articles`, or -1.
    int find(const std::string& id) const;

    /// Takes articles out. The labels keep their numbers.
    void remove(const std::set<std::string>& ids);

    Labels categories;
    Labels subcategories;
    std::vector<Known> articles;

private:
    void index();

    std::unordered_map<std::string_view, int> places_;
};

/// What a run knows besides its weights. All of it is frozen when training starts, and comes from training data only.
/// Copies share their contents.
struct TrainingCorpus {
    const Lexicon& lexicon() const { return *words; }
    const Labels& categories() const { return known->categories; }
    const Labels& subcategories() const { return known->subcategories; }
    const std::vector<KnownArticles::Known>& articles() const { return known->articles; }
    int clicksOn(const std::string& id) const;

    std::shared_ptr<const Lexicon> words;
    std::shared_ptr<const KnownArticles> known;
    /// The dataset's language model, for a run that retrieves by it; else null. It has learned nothing from the log.
    std::shared_ptr<const language::ArticleVectors> articleVectors;
    /// Likewise, for a run whose encoder it is.
    std::shared_ptr<const language::TitleStates> titleStates;
    /// Where a stored run's model keeps vectors of these articles that owe nothing to its weights.
    store::KeptVectors kept;
};

} // namespace newsglass
