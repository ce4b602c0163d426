#include "core/models/word_input.h"

#include <ATen/ops/linalg_qr.h>

#include <algorithm>

namespace newsglass {
namespace {

/// The initial vectors at the model's width, less what the training text's words have in common.
/// A fixed orthonormal map keeps every cosine when it widens them.
Tensor initialTable(const Lexicon& lexicon, int width) {
    const WordVectors& vectors = lexicon.vectors();
    const Tensor given = tensorOf(vectors.values, {lexicon.size(), vectors.width});
    const Tensor counts = tensorOf(lexicon.counts(), at::kCPU).to(at::kFloat);
    Tensor table = given - counts.matmul(given) / counts.sum().clamp_min(1);
    if (width == 0 || width == vectors.width) {
        return table;
    }
    Random random(1);
    const auto [narrow, wide] = std::minmax(width, vectors.width);
    const Tensor basis = std::get<0>(at::linalg_qr(normalTensor(random, {wide, narrow})));
    return table.mm(width < vectors.width ? basis : basis.t());
}

} // namespace

WordInput::WordInput(const ModelContext& context, std::vector<Read> fields, Tables tables)
    : background_(context.background),
      noise_(context.noise),
      fields_(std::move(fields)),
      rate_(context.settings[setting::wordRate]),
      initial_(initialTable(background_.lexicon, context.settings[setting::wordWidth]).to(context.scope.device())) {
    const int learned = background_.lexicon.frequentWords(context.settings[setting::minCount]);
    const Scope scope = context.scope / "word_changes";
    const Tensor shared = tables == Tables::Shared ? scope.zeros({learned, width()}) : Tensor();
    for (const Read& read : fields_) {
        changes_[read.field] = shared.defined() ? shared : (scope / fieldName(read.field)).zeros({learned, width()});
    }
}

Prepared WordInput::prepare(const ArticleRef& article) const {
    Prepared prepared;
    prepared.article = article;
    prepared.category = background_.categories.find(article->category);
    prepared.subcategory = background_.subcategories.find(article->subcategory);
    for (const Read& read : fields_) {
        for (const Token& token : tokenise(fieldText(*article, read.field), read.words)) {
            prepared.words[read.field].push_back(background_.lexicon.find(token.word));
        }
    }
    return prepared;
}

Embedded WordInput::embed(const Inputs& inputs) const {
    Embedded embedded;
    for (const Read& read : fields_) {
        embedded[read.field] = noise_.dropout(embed(inputs, read.field));
    }
    return embedded;
}

Sequences WordInput::embed(const Inputs& inputs, Field field) const {
    const int learned = static_cast<int>(changes_[field].size(0));
    std::vector<int> rowOfWord(background_.lexicon.size(), -1);
    std::vector<int> distinct;
    Edges::Builder lists;
    Edges::Builder changeOf;
    for (const PreparedRef& article : inputs.articles()) {
        for (const int word : article->words[field]) {
            if (rowOfWord[word] < 0) {
                rowOfWord[word] = static_cast<int>(distinct.size());
                distinct.push_back(word);
                changeOf.addRange(word, word < learned ? word + 1 : word);
                changeOf.endGroup();
            }
            lists.add(rowOfWord[word]);
        }
        lists.endGroup();
    }
    // Adam's steps do not depend on a gradient's scale, so scaling the change scales its learning rate.
    const Tensor table = rowsOf(initial_, distinct).add(ragged::sum(changes_[field], changeOf.build(learned)), rate_);
    return {table, lists.build(static_cast<int>(distinct.size()))};
}

} // namespace newsglass
