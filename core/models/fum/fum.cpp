#include "core/models/fum/fum.h"

#include "core/models/attentive_encoder.h"
#include "core/models/fum/fastformer.h"
#include "core/models/word_input.h"

#include <algorithm>

namespace newsglass::fum {
namespace {

constexpr int fieldCount = fields.size();
constexpr int labelWords = 8;

std::vector<WordInput::Read> reads(const Settings& settings) {
    return {{Field::Title, settings[setting::titleWords]},
            {Field::Abstract, settings[setting::abstractWords]},
            {Field::Entities, settings[entityWords]},
            {Field::Labels, labelWords}};
}

/// qᵢ, kᵢ and vᵢ of hᵢ = [word ‖ field ‖ position in the field], for every token of every article.
///
/// A linear map of a concatenation is a sum of three maps, so each distinct word, field and position is mapped once.
class TokenProjection {
public:
    TokenProjection(const ModelContext& context, const Scope& scope, int wordWidth)
        : field_(scope / "field", fieldCount, context.settings[markerWidth]),
          position_(scope / "position", std::ranges::max(reads(context.settings), {}, &WordInput::Read::words).words,
                    context.settings[markerWidth]) {
        for (const char* name : {"query", "key", "value"}) {
            maps_.emplace_back(scope / name, wordWidth + 2 * context.settings[markerWidth],
                               context.settings[setting::width], Bias::Without);
        }
    }

    /// Fills `tokens` and `tokensOf`.
    void operator()(const Embedded& embedded, Encoded& encoded) const {
        const int positions = static_cast<int>(position_.table.size(0));
        std::array<int, fieldCount> firstWord{};
        std::vector<Tensor> tables;
        int rows = fieldCount + positions;
        for (int field = 0; field < fieldCount; ++field) {
            firstWord[field] = std::exchange(rows, rows + embedded[fields[field]].lists.members());
            tables.push_back(embedded[fields[field]].table);
        }

        Edges::Builder parts;
        Edges::Builder tokensOf;
        for (int article = 0; article < embedded[Field::Title].lists.groups(); ++article) {
            for (int field = 0; field < fieldCount; ++field) {
                const Edges& lists = embedded[fields[field]].lists;
                for (int token = lists.offsets()[article]; token < lists.offsets()[article + 1]; ++token) {
                    parts.add(firstWord[field] + lists.sources()[token]);
                    parts.add(field);
                    parts.add(fieldCount + token - lists.offsets()[article]);
                    parts.endGroup();
                    tokensOf.add(tokensOf.size());
                }
            }
            tokensOf.endGroup();
        }
        const Edges partsOfTokens = parts.build(rows);
        encoded.tokensOf = tokensOf.build(partsOfTokens.groups());

        const Tensor words = at::cat(tables);
        for (const Linear& map : maps_) {
            const auto weights =
                map.weight.split_with_sizes({words.size(1), field_.table.size(1), position_.table.size(1)}, 1);
            const Tensor mapped = at::cat({at::linear(field_.table, weights[1]),
                                           at::linear(position_.table, weights[2]), dense(words, weights[0])});
            encoded.tokens.push_back(ragged::sum(mapped, partsOfTokens)); // [tokens, width]
        }
    }

private:
    Embedding field_;
    Embedding position_;
    std::vector<Linear> maps_;
};

/// Every history as one run of tokens.
struct Documents {
    Edges byReader; ///< Leads to rows of Encoded::tokens.
    Edges byClick;  ///< Leads to the edges of `byReader`.
};

Documents documentsOf(const Pass& pass, const Edges& tokensOf) {
    Edges::Builder byReader;
    Edges::Builder byClick;
    for (const Query& query : pass.queries) {
        for (const int article : query.history) {
            byReader.addRange(tokensOf.offsets()[article], tokensOf.offsets()[article + 1]);
            byClick.addRange(byClick.size(), byReader.size());
            byClick.endGroup();
        }
        byReader.endGroup();
    }
    const int length = byReader.size();
    return {byReader.build(tokensOf.members()), byClick.build(length)};
}

class Fum : public TwoTowerModel {
public:
    explicit Fum(const ModelContext& context)
        : settings_(context.settings),
          words_(context, reads(context.settings), WordInput::Tables::OnePerField),
          fieldPool_(context.scope / "field_pool", context.settings[setting::width],
                     context.settings[setting::poolWidth]),
          coarse_(context, context.scope / "coarse", context.settings[setting::width],
                  AttentiveEncoder::Between::Nothing, coarseAttention, coarsePool),
          tokens_(context, context.scope / "tokens", words_.width()),
          fastformer_(context.scope / "fastformer", context.settings[setting::width], context.settings[setting::heads]),
          wordPool_(context.scope / "word_pool", context.settings[setting::width],
                    context.settings[setting::poolWidth]),
          finePool_(context.scope / "fine_pool", context.settings[setting::width],
                    context.settings[setting::poolWidth]) {
        for (int field = 0; field < fieldCount; ++field) {
            texts_.emplace_back(context, context.scope / fieldName(fields[field]), words_.width(),
                                AttentiveEncoder::Between::Dropout, textAttention[field], textPool[field]);
        }
    }

    PreparedRef prepare(const ArticleRef& article) const override {
        return std::make_shared<Prepared>(words_.prepare(article));
    }

    Embedded embed(const Inputs& inputs) const override { return words_.embed(inputs); }

    Encoded encode(const Inputs& inputs, const Embedded& embedded, Probe& probe) const override {
        std::vector<Tensor> texts;
        texts.reserve(fieldCount);
        for (int field = 0; field < fieldCount; ++field) {
            texts.push_back(texts_[field](embedded[fields[field]], probe)); // [articles, width]
        }
        Edges::Builder present;
        for (int article = 0; article < inputs.size(); ++article) {
            for (int field = 0; field < fieldCount; ++field) {
                if (!inputs[article].words[fields[field]].empty()) {
                    present.add(field * inputs.size() + article);
                }
            }
            present.endGroup();
        }
        Encoded encoded{probe.tap(
            articleVectors, fieldPool_({at::cat(texts), present.build(fieldCount * inputs.size())}, probe, fieldPool))};
        tokens_(embedded, encoded);
        return encoded;
    }

    Tensor readers(const Pass& pass, const Encoded& encoded, Probe& probe) const override {
        const Edges histories = pass.histories();
        const Tensor coarse = probe.tap(coarseReader, coarse_({encoded.articles, histories}, probe) *
                                                          shareOf("coarse")); // [queries, width]

        const Documents documents = documentsOf(pass, encoded.tokensOf);
        const Tensor words = fastformer_(encoded.tokens, documents.byReader, probe);  // [document words, width]
        const Tensor clicks = wordPool_({words, documents.byClick}, probe, wordPool); // [clicks, width]
        return probe.tap(fineReader, finePool_({clicks, histories.flat()}, probe, finePool) * shareOf("fine")) + coarse;
    }

    /// The mean of the paths' weights.
    std::vector<float> clickAttention(const Trace& trace) const override {
        std::vector<float> weights = trace[finePool].weights(0);
        std::ranges::transform(weights, trace[coarsePool].weights(0), weights.begin(),
                               [ofFine = shareOf("fine"), ofCoarse = shareOf("coarse")](float fine, float coarse) {
                                   return (ofFine * fine + ofCoarse * coarse) / (ofFine + ofCoarse);
                               });
        return weights;
    }

    Tensor rankingLoss(const Tensor& scores) const override {
        return settings_[loss] == "bpr" ? bprLoss(scores) : nceLoss(scores);
    }

private:
    /// 1 for a path that the run has, and else 0. The other path is still run, so that its taps are there.
    float shareOf(std::string_view path) const {
        return settings_[paths] == "both" || settings_[paths] == path ? 1 : 0;
    }

    const Settings& settings_;
    WordInput words_;
    std::vector<AttentiveEncoder> texts_;
    Pool fieldPool_;
    AttentiveEncoder coarse_;
    TokenProjection tokens_;
    Fastformer fastformer_;
    Pool wordPool_;
    Pool finePool_;
};

constexpr std::array<std::string_view, 2> pathNames{"fine", "coarse"};

InterventionPlan planMask(InterventionKind::Arguments given, std::span<const TapShape> /*taps*/) {
    InterventionPlan plan;
    for (const Tap* tap : {&queryPool, &keyPool, &wordPool}) {
        plan.edits.push_back({.tap = tap, .action = TapEdit::Action::Cut, .members = pickWord(given)});
    }
    return plan;
}

InterventionPlan planMute(InterventionKind::Arguments given, std::span<const TapShape> /*taps*/) {
    return {{{.tap = static_cast<Path>(choiceOf(given[0], pathNames)) == Path::Fine ? &fineReader : &coarseReader}}};
}

constexpr std::array<InterventionKind, 2> kinds{{
    {"mask-word", "WORD[,ARTICLE]", "The fine path does not see this word of the history", planMask},
    {"mute-path", "PATH", "The fine or the coarse path adds nothing to the reader", planMute},
}};

} // namespace

Intervention maskWord(const std::string& word, const std::string& article) {
    return {std::string(info().key), std::string(kinds[0].key),
            article.empty() ? std::vector{word} : std::vector{word, article}};
}

Intervention mutePath(Path path) {
    return {std::string(info().key),
            std::string(kinds[1].key),
            {std::string(pathNames.at(static_cast<std::size_t>(path)))}};
}

std::vector<Item> listDocumentWords(const Pass& pass) {
    std::vector<Item> items;
    for (const Item& click : axis::listClicks(pass)) {
        for (const Field field : fields) {
            axis::appendWords(items, pass.inputs, click, field);
        }
    }
    return items;
}

std::vector<Item> listArticleFields(const Pass& pass) {
    std::vector<Item> items;
    for (int article = 0; article < pass.inputs.size(); ++article) {
        for (const Field field : fields) {
            if (!pass.inputs[article].words[field].empty()) {
                items.push_back({.article = article, .field = field, .name = std::string(fieldName(field))});
            }
        }
    }
    return items;
}

const ModelInfo& info() {
    static const ModelInfo info{
        .key = "fum",
        .name = "FUM",
        .summary = "Reads the whole history as one long document, beside a click-by-click view",
        .settings = {&setting::heads, &setting::abstractWords, &entityWords, &markerWidth, &loss, &paths},
        .quick = {{"dropout", "0.3"}, {"averaging", "1"}},
        .make = makeModel<Fum>,
        .interventions = kinds,
        .ideas = {{"the fine path", {"mute-path:fine"}}, {"the coarse path", {"mute-path:coarse"}}},
    };
    return info;
}

} // namespace newsglass::fum
