#include "core/nn/recorder.h"
#include "core/runtime/scorer.h"
#include "datasets/error.h"

#include <algorithm>
#include <set>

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

const TapMeans& Scorer::meansOf(const Tap& tap, std::optional<int> epoch) {
    if (const auto known = means_.find({&tap, epoch}); known != means_.end()) {
        return known->second;
    }
    if (!archive_.sample) {
        throw UsageError("A tap's mean needs a run that is stored.");
    }
    TapMeans means;
    std::map<TapMeans::key_type, float> counts;
    for (Case& sampled : archive_.sample()) {
        if (epoch) {
            sampled.conditions.interventions = {intervene::epoch(info_.key, *epoch)};
        }
        const Scratch scratch(*this);
        for (const Recording& recording : trace({&sampled, 1}, std::array{&tap}).recordings) {
            means[{recording.layer, ""}].resize(recording.columns);
            for (int row = 0; row < recording.length(); ++row) {
                for (const std::string& name : std::set<std::string>{"", recording.rows[row].name}) {
                    std::vector<float>& mean = means[{recording.layer, name}];
                    const float share = 1 / ++counts[{recording.layer, name}];
                    mean.resize(recording.columns);
                    std::ranges::transform(mean, recording.at(row), mean.begin(),
                                           [share](float old, float value) { return std::lerp(old, value, share); });
                }
            }
        }
    }
    return means_[{&tap, epoch}] = std::move(means);
}

void Scorer::loadEpoch(int epoch) {
    if (spareEpoch_ == epoch) {
        return;
    }
    if (!archive_.weightsAt) {
        throw UsageError("An epoch's weights need a run that is stored.");
    }
    NamedTensors loaded;
    for (const auto& [name, tensor] : weights()) {
        loaded[name] = at::zeros_like(tensor);
    }
    assign(loaded, archive_.weightsAt(epoch));
    spareWeights_ = std::move(loaded);
    spareEpoch_ = epoch;
}

void Scorer::swapEpoch() {
    for (const auto& [name, live] : weights()) {
        live.set_data(std::exchange(spareWeights_.at(name), live.variable_data()));
    }
}

Scorer::Intervened::Intervened(Scorer& scorer, std::span<const Intervention> interventions) : scorer_(scorer) {
    std::vector<Intervention> onArticles;
    std::optional<Settings> changed;
    std::optional<int> epoch;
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
        epoch = plan.epoch ? plan.epoch : epoch;
        if (plan.epoch || !plan.settings.empty() || std::ranges::any_of(plan.edits, inEncoder)) {
            onArticles.push_back(intervention);
        }
        edits_.insert(edits_.end(), plan.edits.begin(), plan.edits.end());
    }
    for (TapEdit& edit : edits_) {
        edit.means = edit.action == TapEdit::Action::Mean ? &scorer.meansOf(*edit.tap, epoch) : nullptr;
    }
    if (epoch) {
        scorer.loadEpoch(*epoch);
        scorer.swapEpoch();
        swapped_ = true;
    }
    scorer.useCache(onArticles);
    if (changed) {
        kept_ = std::exchange(scorer.settings_, std::move(*changed));
    }
}

Scorer::Intervened::~Intervened() {
    if (swapped_) {
        scorer_.swapEpoch();
    }
    if (kept_) {
        scorer_.settings_ = std::move(*kept_);
    }
    // Back to the plain cache. It was the first when this began, so it has not been dropped.
    const auto plain = std::ranges::find_if(scorer_.caches_, [](const Cache& cache) { return cache.under.empty(); });
    scorer_.caches_.splice(scorer_.caches_.begin(), scorer_.caches_, plain);
}

} // namespace newsglass
