#pragma once

#include "core/values/lexicon.h"
#include "core/values/run.h"
#include "datasets/spool.h"

#include <filesystem>
#include <optional>

namespace newsglass {

namespace language {
class SentenceEncoder;
}

/// A dataset's articles, which must outlive it, and which of them its training split uses.
struct TrainingArticles {
    TrainingArticles(const Dataset& dataset);
    TrainingArticles(const SpooledLog& log, const Progress& progress);
    /// Takes the articles that are `marked` as used. That list may end early.
    TrainingArticles(std::span<const Article> all, std::vector<bool> marked);

    std::span<const Article> articles;
    std::vector<bool> used;
};

/// The vocabulary of the training split's articles, with a meaningful vector for every word: from the pretrained
/// `file` where it has one, and otherwise from the company that the word keeps in those articles.
InitialVectors initialVectors(const TrainingArticles& dataset, const std::optional<std::filesystem::path>& file,
                              const Progress& progress);

/// The same vocabulary, with the vectors that an import took from the file called `name`.
InitialVectors initialVectors(const TrainingArticles& dataset, const Lexicon& imported, const std::string& name,
                              const Progress& progress);

/// The same vocabulary, with vectors from the language model called `name` for every word that its pieces spell.
InitialVectors initialVectors(const TrainingArticles& dataset, const language::SentenceEncoder& encoder,
                              const std::string& name, const Progress& progress);

} // namespace newsglass
