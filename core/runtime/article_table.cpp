#include "core/runtime/article_table.h"

#include "core/values/checksum.h"

#include <algorithm>
#include <bit>
#include <unordered_set>

namespace newsglass::catalogue {
namespace {

constexpr std::size_t encodedAtOnce = 512;
/// The articles prepared together, since a model may prepare them faster the more it is given.
constexpr std::size_t preparedAtOnce = 8192;
/// Fewer articles are quickly encoded again, and are mostly those that a user has edited.
constexpr std::size_t fewestKept = 64;

using Halves = std::array<std::int32_t, 2>;

std::uint64_t hashOf(const Article& article) {
    std::string text = article.id + '\0' + article.category + '\0' + article.subcategory;
    for (const Field field : allFields) {
        text += '\0' + std::string(fieldText(article, field));
    }
    return checksum(text);
}

} // namespace

std::vector<ArticleRef> ArticleTable::lacking(std::span<const ArticleRef> articles) {
    if (!storedRows_) {
        recall();
    }
    std::vector<ArticleRef> found;
    std::unordered_set<const Article*> seen;
    for (const ArticleRef& article : articles) {
        if (rows_.contains(article) || !seen.insert(article.get()).second) {
            continue;
        }
        if (const auto stored = storedRows_->empty() ? storedRows_->end() : storedRows_->find(hashOf(*article));
            stored != storedRows_->end()) {
            rows_.emplace(article, stored->second);
        } else {
            found.push_back(article);
        }
    }
    return found;
}

void ArticleTable::add(std::span<const ArticleRef> articles, const Progress& progress) {
    for (std::size_t first = 0; first < articles.size(); first += preparedAtOnce) {
        const auto some = articles.subspan(first, std::min(preparedAtOnce, articles.size() - first));
        const std::vector<PreparedRef> prepared = scorer_.model().prepareCandidates(some);
        std::vector<Tensor> pieces;
        for (std::size_t done = 0; done < some.size(); done += encodedAtOnce) {
            progress.report("Encoding articles",
                            static_cast<double>(first + done) / static_cast<double>(articles.size()));
            pieces.push_back(
                towers_.articles(std::span(prepared).subspan(done, std::min(encodedAtOnce, some.size() - done))));
        }
        parts_.push_back(at::cat(pieces));
        for (const ArticleRef& article : some) {
            rows_.emplace(article, size_++);
        }
        if (some.size() >= fewestKept) {
            keep(some, parts_.back());
        }
    }
}

const Tensor& ArticleTable::vectorsOf(const std::vector<ArticleRef>& candidates, const Progress& progress) {
    if (candidates != listed_) {
        add(lacking(candidates), progress);
        std::vector<int> rows(candidates.size());
        std::ranges::transform(candidates, rows.begin(), [&](const ArticleRef& article) { return rows_.at(article); });
        parts_ = {parts_.size() == 1 ? parts_[0] : at::cat(parts_)};
        const bool inOrder =
            std::ssize(rows) == size_ && std::ranges::adjacent_find(rows, std::greater_equal()) == rows.end();
        listedVectors_ = inOrder ? parts_[0] : rowsOf(parts_[0], rows);
        listed_ = candidates;
    }
    return listedVectors_;
}

void ArticleTable::recall() {
    storedRows_.emplace();
    const std::array blank{std::make_shared<const Article>()};
    const std::int64_t width = towers_.articles(scorer_.model().prepareCandidates(blank)).size(1);
    for (NamedArrays& batch : scorer_.archive().catalogue.recall()) {
        const auto* hashes = std::get_if<std::vector<std::int32_t>>(&batch["hashes"].values);
        const auto* vectors = std::get_if<std::vector<float>>(&batch["vectors"].values);
        const std::int64_t count = hashes != nullptr ? std::ssize(*hashes) / 2 : 0;
        if (count > 0 && vectors != nullptr && std::ssize(*vectors) == count * width) {
            parts_.push_back(tensorOf(*vectors, {count, width}, torchDevice(scorer_.device())));
            for (std::int64_t row = 0; row < count; ++row) {
                storedRows_->emplace(std::bit_cast<std::uint64_t>(Halves{(*hashes)[2 * row], (*hashes)[2 * row + 1]}),
                                     size_++);
            }
        }
    }
}

void ArticleTable::keep(std::span<const ArticleRef> articles, const Tensor& vectors) const {
    std::vector<std::int32_t> hashes;
    for (const ArticleRef& article : articles) {
        std::ranges::copy(std::bit_cast<Halves>(hashOf(*article)), std::back_inserter(hashes));
    }
    scorer_.archive().catalogue.keep({{"hashes", {{std::ssize(articles), 2}, std::move(hashes)}},
                                      {"vectors", {vectors.sizes().vec(), valuesOf(vectors)}}});
}

} // namespace newsglass::catalogue
