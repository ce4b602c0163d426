#include "core/runtime/scorer.h"

#include "core/nn/parallel.h"
#include "core/nn/recorder.h"

#include <c10/util/ScopeExit.h>

#include <ATen/Parallel.h>
#include <algorithm>

namespace newsglass {
namespace {

// A pass this large keeps its tensors in a processor's cache, and still makes Torch's cost for each call negligible.
constexpr std::size_t pairsAtOnce = 256;
constexpr std::size_t clicksAtOnce = 1024;

/// Each holds its articles' encodings, which can take a few hundred megabytes.
constexpr int mostPassesAtOnce = 8;

struct PendingPass {
    bool isFull() const { return pairs >= pairsAtOnce || clicks >= clicksAtOnce; }

    Inputs inputs;
    std::vector<Query> queries;
    std::size_t pairs = 0;
    std::size_t clicks = 0;
    Encoded encoded;
    std::vector<float> scores;
};

bool alike(const Case& one, const Case& other) {
    return one.conditions.interventions == other.conditions.interventions;
}

} // namespace

Scorer::Scorer(const ModelInfo& info, Settings settings, TrainingCorpus corpus, std::uint64_t seed, Device device,
               std::shared_ptr<const NamedTensors> stored)
    : info_(info),
      device_(device),
      settings_(std::move(settings)),
      corpus_(std::move(corpus)),
      parameters_(seed, torchDevice(device), std::move(stored)),
      noise_(settings_[setting::dropout]),
      model_(info.make({Scope(parameters_), settings_, corpus_, noise_})) {
    parameters_.adoptStored();
}

void Scorer::weightsChanged() {
    means_.clear();
    for (Cache& cache : caches_) {
        cache.encodings.clear();
    }
}

const PreparedRef& Scorer::prepare(const ArticleRef& article) {
    auto& prepared = caches_.front().prepared;
    auto found = prepared.find(article.get());
    if (found == prepared.end()) {
        found = prepared.emplace(article.get(), model_->prepare(article)).first;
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

Query Scorer::queryApart(Inputs& inputs, const Case& scored) {
    Query apart{.conditions = scored.conditions};
    for (const ArticleRef& click : historyWithout(scored.history, settings_[setting::history])) {
        const bool recurs = inputs.contains(*prepare(click)) || std::ranges::count(scored.candidates, click) > 0;
        apart.history.push_back(inputs.add(recurs ? model_->prepare(click) : prepare(click)));
    }
    apart.candidates = query(inputs, {}, scored.candidates).candidates;
    return apart;
}

void Scorer::scoreAlike(std::span<const Case> cases, std::vector<float>& scores, const std::function<void()>& report) {
    const Intervened intervened(*this, cases.front().conditions.interventions);
    // A pass's operators are too small to share among threads, so on the CPU each thread takes a whole pass.
    const std::size_t abreast = device_.gpu < 0 ? std::min(at::get_num_threads(), mostPassesAtOnce) : 1;
    std::vector<PendingPass> passes;
    const auto run = [&] {
        report();
        for (PendingPass& pending : passes) {
            pending.encoded = encodings(pending.inputs, intervened.edits());
        }
        inParallel(std::ssize(passes), 1, [&](std::int64_t begin, std::int64_t end) {
            const at::NoGradGuard noGradients;
            for (PendingPass& pending : std::span(passes).subspan(begin, end - begin)) {
                const Pass pass{pending.inputs, pending.queries};
                Intervener probe(pass, intervened.edits());
                pending.scores = valuesOf(model_->score(pass, pending.encoded, probe));
            }
        });
        for (const PendingPass& pending : std::exchange(passes, {})) {
            scores.insert(scores.end(), pending.scores.begin(), pending.scores.end());
        }
    };
    for (const Case& scored : cases) {
        for (std::span left(scored.candidates); !left.empty();) {
            PendingPass& pending = passes.empty() || passes.back().isFull() ? passes.emplace_back() : passes.back();
            const std::size_t taken = std::min(left.size(), pairsAtOnce);
            pending.queries.push_back(query(pending.inputs, scored.history, left.first(taken), scored.conditions));
            left = left.subspan(taken);
            pending.pairs += taken;
            pending.clicks += pending.queries.back().history.size();
            if (pending.isFull() && passes.size() == abreast) {
                run();
            }
        }
    }
    if (!passes.empty()) {
        run();
    }
}

std::vector<std::vector<float>> Scorer::score(std::span<const Case> cases, const Progress& progress) {
    const at::NoGradGuard noGradients;
    std::size_t total = 0;
    for (const Case& scored : cases) {
        total += scored.candidates.size();
    }
    std::vector<float> scores;
    const auto report = [&] {
        progress.report("Ranking", static_cast<double>(scores.size()) / static_cast<double>(total));
    };
    for (auto first = cases.begin(); first != cases.end();) {
        const auto last = std::find_if(first, cases.end(), [&](const Case& other) { return !alike(*first, other); });
        scoreAlike({std::exchange(first, last), last}, scores, report);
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
    TORCH_CHECK(std::ranges::all_of(cases, [&](const Case& traced) { return alike(cases.front(), traced); }),
                "the cases of one trace differ in their interventions");
    const Intervened intervened(*this, cases.empty() ? std::vector<Intervention>() : cases[0].conditions.interventions);
    Inputs inputs;
    std::vector<Query> queries;
    for (const Case& traced : cases) {
        queries.push_back(query(inputs, traced.history, traced.candidates, traced.conditions));
    }
    const Pass pass{inputs, queries};
    Recorder recorder(pass, taps, intervened.edits());
    return recorder.finish(model_->forward(pass, recorder));
}

Losses Scorer::trainStep(std::span<const Batch> parts, Optimiser& optimiser, Random noise) {
    weightsChanged();
    noise_.start(noise);
    const auto quiet = c10::make_scope_exit([&] { noise_.stop(); });
    return model_->trainStep(parts, optimiser);
}

} // namespace newsglass
