#include "core/runtime/encoding_cache.h"

#include "core/nn/intervener.h"

namespace newsglass {
namespace {

constexpr std::int64_t mostBytes = std::int64_t{256} << 20;
constexpr int articlesAtOnce = 1024;

} // namespace

void EncodingCache::Rows::append(const Tensor& rows) {
    const std::int64_t needed = used_ + rows.size(0);
    if (!table_.defined() || needed > table_.size(0)) {
        const Tensor grown = at::empty({needed * 3 / 2, rows.size(1)}, rows.options());
        if (used_ > 0) {
            grown.slice(0, 0, used_).copy_(table_.slice(0, 0, used_));
        }
        table_ = grown;
    }
    table_.slice(0, used_, needed).copy_(rows);
    used_ = needed;
}

void EncodingCache::add(const Model& model, const Inputs& missing, std::span<const TapEdit> edits) {
    const Pass pass{missing, {}};
    Intervener probe(pass, edits);
    const Encoded encoded = model.encode(missing, model.embed(missing), probe);
    articles_.append(encoded.articles);
    tokens_.resize(encoded.tokens.size());
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
        tokens_[i].append(encoded.tokens[i]);
    }
    const int first = tokenOffsets_.back();
    for (int article = 0; article < missing.size(); ++article) {
        held_.add(missing.articles()[article]);
        tokenOffsets_.push_back(tokens_.empty() ? 0 : first + encoded.tokensOf.offsets()[article + 1]);
    }
}

Encoded EncodingCache::get(const Model& model, const Inputs& inputs, std::span<const TapEdit> edits) {
    const at::NoGradGuard noGradients;
    std::int64_t bytes = articles_.bytes();
    for (const Rows& rows : tokens_) {
        bytes += rows.bytes();
    }
    if (bytes > mostBytes) {
        clear();
    }

    Inputs missing;
    for (const PreparedRef& article : inputs.articles()) {
        if (!held_.contains(*article)) {
            missing.add(article);
        }
        if (missing.size() == articlesAtOnce) {
            add(model, std::exchange(missing, {}), edits);
        }
    }
    if (missing.size() > 0 || held_.size() == 0) {
        add(model, missing, edits);
    }

    std::vector<int> rows;
    Edges::Builder tokens;
    for (const PreparedRef& article : inputs.articles()) {
        rows.push_back(held_.rowOf(*article));
        tokens.addRange(tokenOffsets_[rows.back()], tokenOffsets_[rows.back() + 1]);
        tokens.endGroup();
    }
    const Edges tokenRows = tokens.build(tokenOffsets_.back());
    Encoded encoded{rowsOf(articles_.table(), rows), {}, tokenRows.flat()};
    for (const Rows& table : tokens_) {
        encoded.tokens.push_back(rowsOf(table.table(), tokenRows.sources()));
    }
    return encoded;
}

} // namespace newsglass
