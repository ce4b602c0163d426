#include "core/models/scorer.h"

#include "core/trace/recorder.h"

#include <c10/util/ScopeExit.h>

namespace newsglass {
namespace {

// A pass this large keeps its tensors in a processor's cache, and still makes Torch's cost for each call negligible.
constexpr std::size_t pairsAtOnce = 256;
constexpr std::size_t clicksAtOnce = 1024;

} // namespace

Scorer::Scorer(const ModelInfo& info, Settings settings, Background background, std::uint64_t seed, Device device)
    : device_(device),
      settings_(std::move(settings)),
      background_(std::move(background)),
      parameters_(seed, torchDevice(device)),
      noise_(settings_[setting::dropout]),
      model_(info.make({Scope(parameters_), settings_, background_, noise_})) {}

const PreparedRef& Scorer::prepare(const ArticleRef& article) {
    auto found = caches_.prepared.find(article.get());
    if (found == caches_.prepared.end()) {
        found = caches_.prepared.emplace(article.get(), model_->prepare(article)).first;
    }
    return found->second;
}

Query Scorer::query(Inputs& inputs, std::span<const ArticleRef> history, std::span<const ArticleRef> candidates,
                    const Conditions& conditions) {
    Query query{.conditions = conditions};
    for (const ArticleRef& click : history.last(std::min<std::size_t>(history.size(), settings_[setting::history]))) {
        query.history.push_back(inputs.add(prepare(click)));
    }
    for (const ArticleRef& candidate : candidates) {
        query.candidates.push_back(inputs.addCandidate(prepare(candidate)));
    }
    return query;
}

std::vector<std::vector<float>> Scorer::score(std::span<const Case> cases, const Progress& progress) {
    const at::NoGradGuard noGradients;
    std::size_t total = 0;
    for (const Case& scored : cases) {
        total += scored.candidates.size();
    }

    std::vector<float> scores;
    Inputs inputs;
    std::vector<Query> queries;
    std::size_t pairs = 0;
    std::size_t clicks = 0;
    const auto run = [&] {
        progress.report("Ranking", static_cast<double>(scores.size()) / static_cast<double>(total));
        Probe idle;
        std::ranges::copy(valuesOf(model_->score({inputs, queries}, encoded(inputs), idle)),
                          std::back_inserter(scores));
        inputs = {};
        queries.clear();
        pairs = clicks = 0;
    };
    for (const Case& scored : cases) {
        for (std::span left(scored.candidates); !left.empty();) {
            const std::size_t taken = std::min(left.size(), pairsAtOnce);
            queries.push_back(query(inputs, scored.history, left.first(taken), scored.conditions));
            left = left.subspan(taken);
            pairs += taken;
            clicks += queries.back().history.size();
            if (pairs >= pairsAtOnce || clicks >= clicksAtOnce) {
                run();
            }
        }
    }
    if (!queries.empty()) {
        run();
    }

    std::vector<std::vector<float>> byCase;
    for (auto next = scores.begin(); const Case& scored : cases) {
        byCase.emplace_back(next, next + std::ssize(scored.candidates));
        next += std::ssize(scored.candidates);
    }
    return byCase;
}

Trace Scorer::trace(std::span<const Case> cases, std::span<const Tap* const> taps) {
    const at::NoGradGuard noGradients;
    Inputs inputs;
    std::vector<Query> queries;
    for (const Case& traced : cases) {
        queries.push_back(query(inputs, traced.history, traced.candidates, traced.conditions));
    }
    const Pass pass{inputs, queries};
    Recorder recorder(pass, taps);
    return recorder.finish(model_->forward(pass, recorder));
}

Losses Scorer::trainStep(const Batch& batch, Optimiser& optimiser, Random noise) {
    weightsChanged();
    noise_.start(noise);
    const auto quiet = c10::make_scope_exit([&] { noise_.stop(); });
    return model_->trainStep(batch, optimiser);
}

} // namespace newsglass
