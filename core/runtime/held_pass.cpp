#include "core/runtime/held_pass.h"

#include "core/nn/holder.h"

#include <algorithm>

namespace newsglass {
namespace {

/// Each row's contribution.
std::vector<float> byRow(const Tensor& values, const Tensor& slopes) {
    return valuesOf((values.detach() * slopes).sum(1));
}

/// Makes a tensor one that a gradient can be taken for.
Tensor watched(const Tensor& values) {
    return values.requires_grad() ? values.alias() : values.detach().requires_grad_();
}

} // namespace

HeldPass::HeldPass(Scorer& scorer, const Case& compared, From from)
    : scorer_(scorer),
      from_(from),
      intervened_(scorer, compared.conditions.interventions),
      query_(scorer.queryApart(inputs_, compared)) {}

Embedded HeldPass::wordsWithout(const Omission& omitted) const {
    const at::NoGradGuard noGradients;
    Embedded embedded = scorer_.model().embed(inputs_);
    for (const Field field : allFields) {
        auto& [table, lists] = embedded[field];
        if (!table.defined()) {
            continue;
        }
        table = ragged::gather(table, lists);
        lists = lists.flat();
        if (omitted.words) {
            std::vector<float> kept;
            for (const Item& word : axis::wordsOf(pass_, field)) {
                kept.push_back(omitted.words(word) ? 0 : 1);
            }
            table = table * tensorOf(kept, {std::ssize(kept), 1}, table.device());
        }
        table = watched(table);
    }
    return embedded;
}

Contributions HeldPass::run(std::span<const Tap* const> taps, const Omission& omitted) {
    const at::AutoGradMode withGradients(true);
    std::vector<TapEdit> edits(intervened_.edits().begin(), intervened_.edits().end());
    if (omitted.edit) {
        edits.push_back(*omitted.edit);
    }
    Holder probe(pass_, taps, edits, held_);
    const Embedded words = from_ == From::Words ? wordsWithout(omitted) : Embedded();
    Encoded encoded = from_ == From::Words ? scorer_.model().encode(inputs_, words, probe)
                                           : scorer_.encodings(inputs_, intervened_.edits());
    std::vector sources{encoded.articles = watched(encoded.articles)};
    for (Tensor& tokens : encoded.tokens) {
        sources.push_back(tokens = watched(tokens));
    }
    const Tensor scores = scorer_.model().score(pass_, encoded, probe);
    const Tensor advantage = scores.size(0) > 1 ? scores[0] - scores.slice(0, 1).mean() : scores[0];
    held_ = probe.held();

    std::vector<Field> fields;
    std::ranges::copy_if(allFields, std::back_inserter(fields),
                         [&](Field each) { return words[each].table.defined(); });
    std::ranges::transform(fields, std::back_inserter(sources), [&](Field each) { return words[each].table; });
    std::ranges::copy(probe.recorded(), std::back_inserter(sources));
    const std::vector<Tensor> slopes = gradients(advantage, sources);
    auto slope = slopes.begin();

    Contributions result{.trace = std::ranges::equal(taps, noTaps) ? Trace() : probe.finish(scores),
                         .advantage = advantage.item<double>(),
                         .clicks = byRow(encoded.articles, *slope++)};
    result.clicks.resize(query_.history.size());
    for (const Tensor& tokens : encoded.tokens) {
        const std::vector<float> parts = byRow(tokens, *slope++);
        const std::vector<int>& first = encoded.tokensOf.offsets();
        for (std::size_t click = 0; click < result.clicks.size(); ++click) {
            result.clicks[click] +=
                std::accumulate(parts.begin() + first[click], parts.begin() + first[click + 1], 0.0F);
        }
    }
    result.words.resize(fields.empty() ? 0 : inputs_.size());
    for (const Field field : fields) {
        const std::vector<float> parts = byRow(words[field].table, *slope++);
        const std::vector<int>& first = words[field].lists.offsets();
        for (int article = 0; article < inputs_.size(); ++article) {
            result.words[article][field].assign(parts.begin() + first[article], parts.begin() + first[article + 1]);
        }
    }
    for (Recording& recording : result.trace.recordings) {
        if (recording.tap->kind != TapKind::Gate) {
            recording.slopes = valuesOf(*slope++);
        }
    }
    return result;
}

Contributions TrainedRecommender::contributions(const Case& compared, From from, std::span<const Tap* const> taps) {
    return HeldPass(*scorer_, compared, from).run(taps);
}

std::vector<float> TrainedRecommender::clickContributions(const Case& compared) {
    std::vector<float> clicks = contributions(compared, From::Articles, HeldPass::noTaps).clicks;
    return compared.candidates.size() > 1 ? clicks : std::vector<float>(clicks.size());
}

} // namespace newsglass
