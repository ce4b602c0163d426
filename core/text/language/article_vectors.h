#pragma once

#include "core/text/language/sentence_encoder.h"
#include "datasets/dataset.h"

#include <unordered_map>

namespace newsglass::language {

/// For each article, the mean of its title's and its abstract's sentence vectors; the title stands in for a missing
/// abstract. The dot product of two is the mean of their four cosines.
///
/// Kept vectors go by a hash of those two texts, so an edited article never gets its original's.
class ArticleVectors {
public:
    /// Restores the kept vectors from `stored`: what `serialise` gave, or empty. Throws Error when it is damaged.
    ArticleVectors(const ModelFiles& model, std::string_view stored, Device device = {});
    std::string serialise() const;

    int width() const { return encoder_.width(); }

    /// An article's kept vector, or else a fresh one.
    std::vector<float> of(const Article& article) const;
    /// Encodes and keeps the articles that are not kept yet. Returns whether there were any.
    bool keep(std::span<const ArticleRef> articles, const Progress& progress);

private:
    std::vector<float> encode(std::span<const Article* const> articles, const Progress& progress) const;

    SentenceEncoder encoder_;
    std::unordered_map<std::uint64_t, std::size_t> rows_;
    std::vector<float> values_; ///< [rows, width]
};

} // namespace newsglass::language
