#include "core/models/cast/cast.h"

#include "core/models/word_input.h"

#include <algorithm>
#include <numeric>

namespace newsglass::cast {
namespace {

constexpr std::array readFields{Field::Title, Field::Abstract, Field::Body};

struct CastArticle : Prepared {
    explicit CastArticle(Prepared base) : Prepared(std::move(base)) {}

    Field context = Field::Body;
    std::vector<std::vector<int>> selected; ///< For each title word, tokens of `context`, most similar first.
};

/// For each title word, the `count` most similar context words by the cosine of their initial vectors.
/// A repeated word takes one place, at its first occurrence.
std::vector<std::vector<int>> selectContext(const Lexicon& lexicon, const std::vector<int>& title,
                                            const std::vector<int>& context, int count) {
    std::vector<int> tokens;
    std::vector<std::vector<float>> directions;
    for (auto word = context.begin(); word != context.end(); ++word) {
        if (std::find(context.begin(), word, *word) == word) {
            tokens.push_back(static_cast<int>(word - context.begin()));
            directions.push_back(lexicon.mean(std::span(word, 1), false));
            scaleTo(directions.back());
        }
    }
    std::vector<std::vector<int>> selected;
    for (const int word : title) {
        std::vector<std::pair<float, int>> distances;
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            const float* vector = lexicon.vectors().row(word).data();
            distances.emplace_back(-std::transform_reduce(directions[i].begin(), directions[i].end(), vector, 0.0F),
                                   tokens[i]);
        }
        const auto last = distances.begin() + std::min<std::ptrdiff_t>(count, std::ssize(distances));
        std::partial_sort(distances.begin(), last, distances.end());
        std::transform(distances.begin(), last, std::back_inserter(selected.emplace_back()),
                       [](const auto& near) { return near.second; });
    }
    return selected;
}

/// The three fields' words as one list, in the order of `listContextWords`.
Sequences allWords(const Embedded& embedded) {
    std::vector<Tensor> tables;
    Edges::Builder words;
    int rows = 0;
    for (const Field field : readFields) {
        words.addAll(embedded[field].lists.sources(), rows);
        rows += embedded[field].lists.members();
        tables.push_back(embedded[field].table);
    }
    words.endGroup();
    return {at::cat(tables), words.build(rows)};
}

/// The edges of context attention: each title word sees itself and its selected words, and no other title word.
Edges contextEdges(const Inputs& inputs, const Embedded& embedded) {
    PerField<int> start{};
    int words = 0;
    for (const Field field : readFields) {
        start[field] = std::exchange(words, words + embedded[field].lists.size());
    }
    Edges::Builder edges;
    for (int row = 0, titleWord = 0; row < inputs.size(); ++row) {
        const auto& article = static_cast<const CastArticle&>(inputs[row]);
        const int first = start[article.context] + embedded[article.context].lists.offsets()[row];
        for (const std::vector<int>& selected : article.selected) {
            edges.add(titleWord++);
            edges.addAll(selected, first);
            edges.endGroup();
        }
    }
    return edges.build(words);
}

/// For each pair, the clicks of its query.
Edges clicksOfPairs(const Edges& histories, const Edges& candidates) {
    Edges::Builder edges;
    for (const int query : candidates.groupOfEdges()) {
        edges.addRange(histories.offsets()[query], histories.offsets()[query + 1]);
        edges.endGroup();
    }
    return edges.build(histories.size());
}

class Cast : public Model {
public:
    explicit Cast(const ModelContext& context)
        : settings_(context.settings),
          lexicon_(context.corpus.lexicon()),
          noise_(context.noise),
          words_(context, {{Field::Title, settings_[setting::titleWords]},
                           {Field::Abstract, settings_[setting::abstractWords]},
                           {Field::Body, settings_[bodyWords]}}),
          context_(context.scope / "context", words_.width(), settings_[setting::width], settings_[setting::heads]),
          titlePool_(context.scope / "title_pool", settings_[setting::width], settings_[setting::poolWidth]),
          category_(context.scope / "category", context.corpus.categories().size(), settings_[setting::labelWidth]),
          subcategory_(context.scope / "subcategory", context.corpus.subcategories().size(),
                       settings_[setting::labelWidth]),
          fromCandidate_(context.scope / "history.candidate", articleWidth(), settings_[setting::poolWidth]),
          fromClick_(context.scope / "history.click", articleWidth(), settings_[setting::poolWidth], Bias::Without),
          toLogit_(context.scope / "history.logit", settings_[setting::poolWidth], 1, Bias::Without) {
        if (settings_[positionWidth] > 0) {
            position_.emplace(context.scope / "position", settings_[setting::history] + 1, settings_[positionWidth]);
        }
    }

    PreparedRef prepare(const ArticleRef& article) const override {
        auto prepared = std::make_shared<CastArticle>(words_.prepare(article));
        if (prepared->words[Field::Body].empty()) {
            prepared->context = Field::Abstract;
        } else {
            prepared->words[Field::Abstract].clear();
        }
        prepared->selected =
            selectContext(lexicon_, prepared->words[Field::Title], prepared->words[prepared->context],
                          settings_[selection] || settings_[contextWords] == 0 ? settings_[contextWords]
                                                                               : std::numeric_limits<int>::max());
        return prepared;
    }

    Embedded embed(const Inputs& inputs) const override { return words_.embed(inputs); }

    Encoded encode(const Inputs& inputs, const Embedded& embedded, Probe& probe) const override {
        const Sequences& title = embedded[Field::Title];
        const Tensor enriched = context_(title, allWords(embedded), contextEdges(inputs, embedded), probe,
                                         contextAttention); // [words, width]
        const Tensor pooled =
            titlePool_({noise_.dropout(enriched), title.lists.flat()}, probe, titlePool); // [articles, width]
        return {probe.tap(articleVectors, at::cat({pooled, category_(inputs.labels(&Prepared::category)),
                                                   subcategory_(inputs.labels(&Prepared::subcategory))},
                                                  1))};
    }

    Tensor score(const Pass& pass, const Encoded& encoded, Probe& probe) const override {
        const Edges histories = pass.histories();
        const Edges pairs = pass.candidates();
        Tensor clicks = ragged::gather(encoded.articles, histories); // [clicks, article width]
        Tensor candidates = ragged::gather(encoded.articles, pairs); // [pairs, article width]
        if (position_) {
            clicks = at::cat({clicks, (*position_)(ages(histories))}, 1);
            candidates = at::cat({candidates, (*position_)(std::vector(pairs.size(), 0))}, 1);
        }
        const Edges looks = clicksOfPairs(histories, pairs);
        const Tensor logits =
            ragged::additive(fromCandidate_(candidates), fromClick_(clicks), toLogit_.weight, looks); // [looks, 1]
        const Tensor readers = ragged::weightedSum(probe.attention(historyAttention, logits, looks), clicks, looks);
        return (probe.tap(pairedReader, readers) * candidates).sum(1);
    }

    std::vector<float> clickAttention(const Trace& trace) const override { return trace[historyAttention].weights(0); }

private:
    int articleWidth() const {
        return settings_[setting::width] + 2 * settings_[setting::labelWidth] + settings_[positionWidth];
    }

    /// Each click's age: 1 for the newest click; a candidate is at 0.
    static std::vector<int> ages(const Edges& histories) {
        std::vector<int> ages = histories.groupOfEdges();
        for (int click = 0; click < histories.size(); ++click) {
            ages[click] = histories.offsets()[ages[click] + 1] - click;
        }
        return ages;
    }

    const Settings& settings_;
    const Lexicon& lexicon_;
    Noise& noise_;
    WordInput words_;
    MultiHeadAttention context_;
    Pool titlePool_;
    Embedding category_;
    Embedding subcategory_;
    Linear fromCandidate_;
    Linear fromClick_;
    Linear toLogit_;
    std::optional<Embedding> position_;
};

InterventionPlan planBan(InterventionKind::Arguments given, std::span<const TapShape> /*taps*/) {
    const auto inContext = [word = pickWord(given)](const Seen& seen) {
        return seen.item.field != Field::Title && word(seen);
    };
    return {{{.tap = &contextAttention, .action = TapEdit::Action::Cut, .members = inContext}}};
}

constexpr InterventionKind ban{"ban-word", "WORD[,ARTICLE]", "No title word looks at this context word", planBan};

} // namespace

Intervention banWord(const std::string& word, const std::string& article) {
    return {std::string(info().key), std::string(ban.key),
            article.empty() ? std::vector{word} : std::vector{word, article}};
}

std::vector<Item> listContextWords(const Pass& pass) {
    std::vector<Item> items;
    for (const Field field : readFields) {
        std::ranges::move(axis::wordsOf(pass, field), std::back_inserter(items));
    }
    return items;
}

const ModelInfo& info() {
    static const ModelInfo info{
        .key = "cast",
        .name = "CAST",
        .summary = "Reads each title word through the body words most like it",
        .settings = {&setting::heads, &setting::labelWidth, &setting::abstractWords, &bodyWords, &contextWords,
                     &selection, &positionWidth},
        .quick = {{"dropout", "0.4"}, {"averaging", "1"}},
        .make = makeModel<Cast>,
        .interventions = {&ban, 1},
        .ideas = {{"the context words", {"set:context_words,0"}},
                  {"the attention over the history", {"flatten-head:history_attention"}}},
    };
    return info;
}

} // namespace newsglass::cast
