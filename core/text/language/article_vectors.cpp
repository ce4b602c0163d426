#include "core/text/language/article_vectors.h"

#include "core/store/tensor_blobs.h"
#include "core/values/checksum.h"

#include <bit>
#include <unordered_set>

namespace newsglass::language {
namespace {

using Halves = std::array<std::int32_t, 2>;

std::uint64_t hashOf(const Article& article) {
    return checksum(article.title + '\0' + article.abstract);
}

} // namespace

ArticleVectors::ArticleVectors(const ModelFiles& model, std::string_view stored, Device device)
    : encoder_(model, device) {
    if (stored.empty()) {
        return;
    }
    NamedArrays arrays = readSafetensors(stored).arrays;
    const auto* hashes = std::get_if<std::vector<std::int32_t>>(&arrays["hashes"].values);
    requireFinite("vectors", arrays["vectors"]);
    values_ = arrays["vectors"].floats();
    for (std::size_t half = 0; hashes != nullptr && half + 1 < hashes->size(); half += 2) {
        rows_.emplace(std::bit_cast<std::uint64_t>(Halves{(*hashes)[half], (*hashes)[half + 1]}), rows_.size());
    }
    if (rows_.size() * width() != values_.size()) {
        throw Error("The stored sentence vectors are damaged.");
    }
}

std::string ArticleVectors::serialise() const {
    std::vector<std::int32_t> hashes(2 * rows_.size());
    for (const auto& [hash, row] : rows_) {
        std::ranges::copy(std::bit_cast<Halves>(hash), &hashes[2 * row]);
    }
    return writeSafetensors({{{"hashes", {{std::ssize(rows_), 2}, std::move(hashes)}},
                              {"vectors", {{std::ssize(rows_), width()}, values_}}}});
}

std::vector<float> ArticleVectors::of(const Article& article) const {
    const auto found = rows_.find(hashOf(article));
    if (found == rows_.end()) {
        return encode(std::array{&article}, {});
    }
    const float* row = &values_[found->second * width()];
    return {row, row + width()};
}

bool ArticleVectors::keep(std::span<const ArticleRef> articles, const Progress& progress) {
    std::vector<const Article*> fresh;
    std::unordered_set<std::uint64_t> seen;
    for (const ArticleRef& article : articles) {
        if (const std::uint64_t hash = hashOf(*article); !rows_.contains(hash) && seen.insert(hash).second) {
            fresh.push_back(article.get());
        }
    }
    const std::vector<float> vectors = encode(fresh, progress);
    values_.insert(values_.end(), vectors.begin(), vectors.end());
    for (const Article* article : fresh) {
        rows_.emplace(hashOf(*article), rows_.size());
    }
    return !fresh.empty();
}

std::vector<float> ArticleVectors::encode(std::span<const Article* const> articles, const Progress& progress) const {
    std::vector<std::string> texts;
    for (const Article* article : articles) {
        texts.push_back(article->title);
        if (!article->abstract.empty()) {
            texts.push_back(article->abstract);
        }
    }
    const std::vector<float> sentences = encoder_.encode(texts, progress, "Encoding articles");
    std::vector<float> means;
    means.reserve(articles.size() * width());
    const float* title = sentences.data();
    for (const Article* article : articles) {
        const float* abstract = article->abstract.empty() ? title : title + width();
        std::transform(title, title + width(), abstract, std::back_inserter(means),
                       [](float a, float b) { return (a + b) / 2; });
        title = abstract + width();
    }
    return means;
}

} // namespace newsglass::language
