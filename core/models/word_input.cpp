#include "core/models/word_input.h"

#include "core/text/language/title_states.h"
#include "core/values/shared_value.h"

#include <ATen/ops/embedding.h>
#include <ATen/ops/linalg_qr.h>

#include <ATen/ops/from_blob.h>
#include <algorithm>

namespace newsglass {
namespace {

/// The spread of a channel of the headlines' states at a weight of 1.
constexpr float stateSpread = 0.3F;

} // namespace

int WordInput::Numbering::rowOf(int word) {
    if (rows_[word] < 0) {
        rows_[word] = size();
        words_.push_back(word);
    }
    return rows_[word];
}

void WordInput::Numbering::clear() {
    for (const int word : words_) {
        rows_[word] = -1;
    }
    words_.clear();
}

InitialTable::InitialTable(const Lexicon& lexicon, int width, at::Device device) {
    const WordVectors& vectors = lexicon.vectors();
    const Tensor given = at::from_blob(const_cast<float*>(vectors.values.data()), {lexicon.size(), vectors.width});
    const Tensor counts = tensorOf(lexicon.counts(), at::kCPU).to(at::kFloat);
    const Tensor centre = counts.matmul(given) / counts.sum().clamp_min(1);
    if (width != vectors.width) {
        Random random(1);
        const auto [narrow, wide] = std::minmax(width, vectors.width);
        const Tensor basis = std::get<0>(at::linalg_qr(normalTensor(random, {wide, narrow})));
        table_ = (given - centre).mm(width < vectors.width ? basis : basis.t()).to(device);
    } else if (device.is_cpu()) {
        table_ = given;
        centre_ = centre;
    } else {
        table_ = (given - centre).to(device);
    }
}

Tensor InitialTable::rows(std::span<const int> words) const {
    const Tensor found = rowsOf(table_, words);
    return centre_.defined() ? found.sub_(centre_) : found;
}

int wordChannels(const Settings& settings, const Lexicon& lexicon) {
    if (settings[setting::wordWidth] > 0) {
        return settings[setting::wordWidth];
    }
    return settings[setting::encoder] == "language_model" ? settings[setting::width] : lexicon.vectors().width;
}

WordInput::WordInput(const ModelContext& context, std::vector<Read> fields, Tables tables)
    : corpus_(context.corpus),
      noise_(context.noise),
      fields_(std::move(fields)),
      rate_(context.settings[setting::wordRate]),
      stateWeight_(static_cast<float>(context.settings[setting::stateWeight]) * stateSpread),
      distinct_(corpus_.lexicon().size()),
      learned_(corpus_.lexicon().size()) {
    const int learned = corpus_.lexicon().frequentWords(context.settings[setting::minCount]);
    const Scope scope = context.scope / wordChangesName;
    const int channels = wordChannels(context.settings, corpus_.lexicon());
    if (tables == Tables::Shared) {
        changes_.push_back(scope.table({learned, channels}));
    } else {
        for (const Read& read : fields_) {
            changes_.push_back((scope / fieldName(read.field)).table({learned, channels}));
        }
    }
    // Last, since stored weights of another width are refused above.
    const at::Device device = context.scope.device();
    // The lexicon outlives this table, so its address cannot come to mean another.
    initial_ = sharedValue<InitialTable>(c10::str(corpus_.words.get(), " ", channels, " ", device),
                                         [&] { return InitialTable(corpus_.lexicon(), channels, device); });
}

Prepared WordInput::prepare(const ArticleRef& article) const {
    Prepared prepared;
    prepared.article = article;
    prepared.category = corpus_.categories().find(article->category);
    prepared.subcategory = corpus_.subcategories().find(article->subcategory);
    for (const Read& read : fields_) {
        for (const Token& token : tokenise(fieldText(*article, read.field), read.words)) {
            prepared.words[read.field].push_back(corpus_.lexicon().find(token.word));
        }
    }
    if (corpus_.titleStates) {
        constexpr std::size_t stored = language::TitleStates::width;
        const std::size_t words = prepared.words[Field::Title].size();
        std::vector<std::int16_t> states = corpus_.titleStates->of(article->title).words;
        states.resize(words * stored);
        prepared.titleStates.resize(words * width());
        for (std::size_t word = 0; word < words; ++word) {
            std::copy_n(&states[word * stored], std::min<std::size_t>(stored, width()),
                        &prepared.titleStates[word * width()]);
        }
    }
    return prepared;
}

Embedded WordInput::embed(const Inputs& inputs) const {
    Embedded embedded;
    const std::size_t perTable = fields_.size() / changes_.size();
    for (std::size_t table = 0; table < changes_.size(); ++table) {
        embed(inputs, std::span(fields_).subspan(table * perTable, perTable), changes_[table], embedded);
    }
    if (corpus_.titleStates) {
        Sequences& title = embedded[Field::Title];
        title = {ragged::gather(title.table, title.lists) + statesOf(inputs), title.lists.flat()};
    }
    return embedded;
}

Tensor WordInput::statesOf(const Inputs& inputs) const {
    std::vector<std::int16_t> states;
    for (const PreparedRef& article : inputs.articles()) {
        states.insert(states.end(), article->titleStates.begin(), article->titleStates.end());
    }
    return at::from_blob(states.data(), {std::ssize(states) / width(), width()}, at::kShort)
        .to(initial_->device(), at::kFloat)
        .mul_(stateWeight_ / language::TitleStates::steps);
}

void WordInput::embed(const Inputs& inputs, std::span<const Read> fields, const Tensor& changes,
                      Embedded& embedded) const {
    // The table is read once for all its fields, so that its gradient has one row for each word.
    learned_.clear();
    PerField<Edges::Builder> changeOf;
    for (const Read& read : fields) {
        distinct_.clear();
        Edges::Builder lists;
        for (const PreparedRef& article : inputs.articles()) {
            for (const int word : article->words[read.field]) {
                lists.add(distinct_.rowOf(word));
            }
            lists.endGroup();
        }
        for (const int word : distinct_.words()) {
            if (word < changes.size(0)) {
                changeOf[read.field].add(learned_.rowOf(word));
            }
            changeOf[read.field].endGroup();
        }
        embedded[read.field] = {initial_->rows(distinct_.words()), lists.build(distinct_.size())};
    }
    const Tensor rows = at::embedding(changes, tensorOf(learned_.words(), changes.device()), /*padding_idx=*/-1,
                                      /*scale_grad_by_freq=*/false, /*sparse=*/true);
    for (const Read& read : fields) {
        // Adam's steps do not depend on a gradient's scale, so scaling the change scales its learning rate.
        Tensor& table = embedded[read.field].table;
        table = noise_.dropout(table.add_(ragged::sum(rows, changeOf[read.field].build(learned_.size())), rate_));
    }
}

} // namespace newsglass
