#include "core/nn/recorder.h"
#include "core/runtime/scorer.h"

#include <algorithm>

namespace newsglass {

std::span<const TapShape> Scorer::taps() {
    if (taps_.empty()) {
        const at::NoGradGuard noGradients;
        const Scratch scratch(*this);
        const std::array blank{std::make_shared<const Article>()};
        Inputs inputs;
        const Query only = query(inputs, blank, blank);
        const Pass pass{inputs, {&only, 1}};
        Recorder recorder(pass, {});
        const Encoded encoded = model_->encode(inputs, model_->embed(inputs), recorder);
        const std::size_t inEncoder = recorder.recordings().size();
        model_->score(pass, encoded, recorder);
        for (const Recording& recording : recorder.recordings()) {
            taps_.push_back({recording.tap, recording.layer, recording.columns, taps_.size() < inEncoder});
        }
    }
    return taps_;
}

void Scorer::useCache(const std::vector<Intervention>& under) {
    constexpr std::size_t most = 4;
    const auto found = std::ranges::find(caches_, under, &Cache::under);
    if (found != caches_.end()) {
        caches_.splice(caches_.begin(), caches_, found);
        return;
    }
    caches_.push_front({under});
    caches_.resize(std::min(caches_.size(), most));
}

Scorer::Intervened::Intervened(Scorer& scorer, std::span<const Intervention> interventions) : scorer_(scorer) {
    std::vector<Intervention> onArticles;
    std::optional<Settings> changed;
    for (const Intervention& intervention : interventions) {
        if (intervention.model != scorer.info_.key) {
            continue;
        }
        const std::span<const TapShape> taps = scorer.taps();
        const InterventionPlan plan = planOf(intervention, scorer.info_.interventions, taps);
        for (const Override& change : plan.settings) {
            (changed ? *changed : changed.emplace(scorer.settings_)).setAtInference(change);
        }
        const auto inEncoder = [&](const TapEdit& edit) {
            const auto shape = std::ranges::find(taps, edit.tap, &TapShape::tap);
            return shape != taps.end() && shape->inEncoder;
        };
        if (!plan.settings.empty() || std::ranges::any_of(plan.edits, inEncoder)) {
            onArticles.push_back(intervention);
        }
        edits_.insert(edits_.end(), plan.edits.begin(), plan.edits.end());
    }
    scorer.useCache(onArticles);
    if (changed) {
        kept_ = std::exchange(scorer.settings_, std::move(*changed));
    }
}

Scorer::Intervened::~Intervened() {
    if (kept_) {
        scorer_.settings_ = std::move(*kept_);
    }
    // Back to the plain cache. It was the first when this began, so it has not been dropped.
    const auto plain = std::ranges::find_if(scorer_.caches_, [](const Cache& cache) { return cache.under.empty(); });
    scorer_.caches_.splice(scorer_.caches_.begin(), scorer_.caches_, plain);
}

} // namespace newsglass
