#include "core/runtime/flow_parts.h"

#include "core/runtime/held_pass.h"

#include <algorithm>

namespace newsglass {
namespace {

using Target = FlowParts::Target;

std::optional<TapShape> headsOf(std::span<const TapShape> taps) {
    std::optional<TapShape> found;
    for (const TapShape& shape : taps) {
        if (shape.tap->kind == TapKind::Attention && shape.columns > 1 && (!found || found->inEncoder)) {
            found = shape;
        }
    }
    return found;
}

bool isOfHistory(const Item& item, std::size_t clicks) {
    return item.click >= 0 || (item.article >= 0 && std::cmp_less(item.article, clicks));
}

/// What passes through each head on the history's side.
std::vector<double> byHead(const Contributions& run, const std::optional<TapShape>& shape) {
    std::vector<double> sums(shape ? shape->columns : 0);
    for (int head = 0; head < std::ssize(sums); ++head) {
        const Recording& recording = run.trace.at(*shape->tap, shape->layer);
        for (int edge = 0; edge < recording.length(); ++edge) {
            sums[head] +=
                isOfHistory(recording.member(edge), run.clicks.size()) ? recording.contribution(edge, head) : 0;
        }
    }
    return sums;
}

template <class Value>
std::vector<Value> difference(std::vector<Value> one, const std::vector<Value>& other) {
    std::ranges::transform(one, other, one.begin(), std::minus());
    return one;
}

void measureHeads(FlowParts& parts, HeldPass& pass, const Progress& progress) {
    const std::size_t clicks = parts.whole.clicks.size();
    for (int head = 0; parts.tap && head < parts.tap->columns; ++head) {
        progress.check();
        TapEdit zeroed{.tap = parts.tap->tap, .layer = parts.tap->layer, .column = head};
        const Contributions nowhere = pass.run(HeldPass::noTaps, {.edit = zeroed});
        zeroed.members = [clicks](const Seen& seen) { return isOfHistory(seen.item, clicks); };
        const Contributions without = parts.tap->inEncoder ? pass.run(HeldPass::noTaps, {.edit = zeroed}) : nowhere;
        const std::vector<float> byClick = difference(parts.whole.clicks, without.clicks);
        parts.heads.push_back({parts.whole.advantage - without.advantage,
                               {byClick.begin(), byClick.end()},
                               nowhere.advantage - parts.whole.advantage});
    }
}

std::vector<Target> targetsIn(const Trace& alone) {
    const int candidate = alone.candidates[0][0];
    std::vector<Target> targets;
    for (const Field field : allFields) {
        const auto words = static_cast<int>(alone.articles[candidate].tokens[field].size());
        for (int token = 0; token < (field == Field::Title ? words : std::min(words, 1)); ++token) {
            targets.push_back({field == Field::Title ? Target::Kind::Word : Target::Kind::Field, field, token});
        }
    }
    if (candidate + 1 < std::ssize(alone.articles)) {
        targets.push_back({Target::Kind::Companions});
    }
    return targets;
}

void measureTargets(FlowParts& parts, HeldPass& pass, std::span<const Tap* const> taps, const Progress& progress) {
    const Contributions alone = pass.run(taps);
    const int candidate = alone.trace.candidates[0][0];
    parts.score = alone.advantage;
    parts.scoreByHead = byHead(alone, parts.tap);
    parts.targets = targetsIn(alone.trace);
    for (Target& target : parts.targets) {
        progress.check();
        const auto isOfTarget = [&](const Item& word) {
            return target.kind == Target::Kind::Companions
                       ? word.article > candidate
                       : word.article == candidate && word.field == target.field &&
                             (target.kind == Target::Kind::Field || word.word == target.token);
        };
        const Contributions without = pass.run(taps, {.words = isOfTarget});
        target.total = alone.advantage - without.advantage;
        target.byHead = difference(parts.scoreByHead, byHead(without, parts.tap));
        target.byWord.resize(alone.clicks.size());
        for (std::size_t click = 0; click < alone.clicks.size(); ++click) {
            for (const Field field : allFields) {
                target.byWord[click][field] = difference(alone.words[click][field], without.words[click][field]);
            }
        }
    }
}

} // namespace

FlowParts flowParts(TrainedRecommender& recommender, const Case& compared, const Progress& progress) {
    FlowParts parts{.tap = headsOf(recommender.taps())};
    const std::array taps{(parts.tap ? *parts.tap : recommender.taps().front()).tap};
    {
        HeldPass pass(recommender.scorer(), compared, HeldPass::From::Words);
        parts.whole = pass.run(taps);
        measureHeads(parts, pass, progress);
    }
    HeldPass alone(recommender.scorer(), {compared.history, {compared.candidates.front()}, compared.conditions},
                   HeldPass::From::Words);
    measureTargets(parts, alone, taps, progress);
    return parts;
}

} // namespace newsglass
