#include "core/runtime/patching.h"

#include "core/nn/recorder.h"
#include "core/runtime/scorer.h"

#include <algorithm>

namespace newsglass {
namespace {

/// The smallest gap whose shares are more than rounding.
constexpr double leastGap = 1e-4;
constexpr double leastShare = 0.01; ///< Of the advantage.

/// The probe that puts in one head's columns of some recordings.
class Patcher : public Intervener {
public:
    Patcher(const Pass& pass, std::span<const TapEdit> edits, std::span<const Recording* const> patches, int head,
            int heads)
        : Intervener(pass, edits), patches_(patches), head_(head), heads_(heads) {}

    Tensor tap(Site site, const Tensor& given) override { return patched(site, Intervener::tap(site, given)); }
    bool wants(const Tap& tap) const override {
        return std::ranges::count(patches_, &tap, &Recording::tap) > 0 || Intervener::wants(tap);
    }

protected:
    Tensor onAttention(Site site, const Tensor& given, const Edges& edges) override {
        return patched(site, Intervener::onAttention(site, given, edges));
    }

private:
    Tensor patched(Site site, Tensor values) const {
        for (const Recording* each : patches_) {
            if (each->tap == site.tap && each->layer == site.layer) {
                const int width = each->columns / heads_;
                values = values.clone();
                values.narrow(1, head_ * width, width)
                    .copy_(tensorOf(each->values, values.sizes(), values.device()).narrow(1, head_ * width, width));
            }
        }
        return values;
    }

    std::span<const Recording* const> patches_;
    int head_;
    int heads_;
};

/// One case, ready to be run again and again.
class Rerun {
public:
    Rerun(Scorer& scorer, const Case& compared, std::span<const TapEdit> edits)
        : scorer_(scorer), edits_(edits), query_(scorer.queryApart(inputs_, compared)) {
        Recorder recorder(pass_, {}, edits);
        const Tensor scores = scorer.model().forward(pass_, recorder);
        advantage = advantageIn(scores);
        trace = recorder.finish(scores);
    }

    double advantageWith(std::span<const Recording* const> patches, const TapShape& shape, int head, int heads) {
        Patcher probe(pass_, edits_, patches, head, heads);
        return advantageIn(shape.inEncoder ? scorer_.model().forward(pass_, probe)
                                           : scorer_.model().score(pass_, scorer_.encodings(inputs_, edits_), probe));
    }

    Trace trace;
    double advantage = 0;

private:
    static double advantageIn(const Tensor& scores) {
        return scores.size(0) < 2 ? 0 : (scores[0] - scores.slice(0, 1).mean()).item<double>();
    }

    Scorer& scorer_;
    std::span<const TapEdit> edits_;
    Inputs inputs_;
    Query query_;
    Pass pass_{inputs_, {&query_, 1}};
};

/// Whether new clicks have pushed the others along, so that no click is where it was.
bool isShifted(std::span<const ArticleRef> before, std::span<const ArticleRef> after) {
    const auto same = [](auto one, auto other) {
        return std::ranges::equal(one, other, {}, &Article::id, &Article::id);
    };
    for (std::size_t kept = 2; kept < std::min(before.size(), after.size()); ++kept) {
        if (2 * kept >= after.size() && same(before.last(kept), after.first(kept)) &&
            !same(before.first(kept), after.first(kept))) {
            return true;
        }
    }
    return false;
}

bool lineUp(const Recording& one, const Recording& other) {
    const auto keyOf = [](const Item& item) { return std::tie(item.article, item.field, item.word, item.name); };
    return one.offsets == other.offsets && one.sources == other.sources &&
           std::ranges::equal(one.rows, other.rows, {}, keyOf, keyOf);
}

} // namespace

std::string_view partName(Patching::Part part) {
    return std::array{"weights", "output", "whole"}.at(static_cast<std::size_t>(part));
}

Patching patch(TrainedRecommender& recommender, const Case& first, const Case& second, const Progress& progress) {
    const at::NoGradGuard noGradients;
    Scorer& scorer = recommender.scorer();
    const std::span<const TapShape> taps = scorer.taps();
    const Scorer::Intervened intervened(scorer, second.conditions.interventions);
    const Rerun source(scorer, first, intervened.edits());
    Rerun target(scorer, second, intervened.edits());
    if (source.trace.histories[0].size() != target.trace.histories[0].size()) {
        throw UsageError("Patching needs as many clicks before the edit as after it. Replace a click or a word.");
    }
    if (isShifted(first.history, second.history)) {
        throw UsageError("Patching needs the clicks to keep their places, and added ones push them along. Replace a "
                         "click or a word.");
    }
    Patching result{source.advantage, target.advantage};
    for (const TapShape& shape :
         std::abs(result.first - result.second) < std::max(leastGap, leastShare * std::abs(result.first))
             ? taps.first(0)
             : taps) {
        progress.report("Patching", static_cast<double>(&shape - taps.data()) / static_cast<double>(taps.size()));
        if (std::ranges::count(taps, shape.tap, [](const TapShape& each) { return each.tap->values; }) > 0) {
            continue;
        }
        std::vector<const Recording*> patches;
        const auto add = [&](const Tap& tap, Patching::Part part) {
            const Recording& own = *patches.emplace_back(&source.trace.at(tap, shape.layer));
            if (!lineUp(own, target.trace.at(tap, shape.layer))) {
                result.unlike.push_back(shape);
                return false;
            }
            const int heads = part == Patching::Part::Whole ? 1 : shape.columns;
            const bool same = std::ranges::all_of(patches, [&](const Recording* each) {
                return each->values == target.trace.at(*each->tap, each->layer).values;
            });
            Patching::Row& row = result.rows.emplace_back(Patching::Row{shape, part, std::vector<double>(heads)});
            for (int head = 0; head < heads && !same; ++head) {
                progress.check();
                row.restored[head] = (target.advantageWith(patches, shape, head, heads) - result.second) /
                                     (result.first - result.second);
            }
            return true;
        };
        const bool attends = shape.tap->kind == TapKind::Attention;
        if (add(*shape.tap, attends ? Patching::Part::Weights : Patching::Part::Whole) &&
            shape.tap->values != nullptr) {
            add(*shape.tap->values, Patching::Part::Output);
        }
    }
    return result;
}

} // namespace newsglass
