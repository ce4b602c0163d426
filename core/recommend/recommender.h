#pragma once

#include "core/values/case.h"
#include "core/values/check.h"
#include "core/values/run.h"
#include "core/values/tap_edit.h"
#include "core/values/trace.h"
#include "core/values/vector_set.h"
#include "datasets/progress.h"

#include <memory>
#include <span>

namespace newsglass {

class SignalLayer;

/// For each case, a score for each of its candidates.
using Scores = std::vector<std::vector<float>>;

/// What a recommender may offer besides scores.
enum class Ability {
    Attention, ///< `attentionOnClicks`
    Gradients, ///< `wordPath` and `clickContributions`
    Untrained, ///< `untrained`
    Taps,      ///< `trace`, `taps` and `checks`
    Vectors,   ///< `articleVectors`
};

/// A function f at the point α·x, for an input x made of parts.
struct PathPoint {
    double value = 0;
    std::vector<double> slopes; ///< For each part, xᵢ · ∂f/∂xᵢ there.
};

/// The first candidate's advantage over the others, as the word vectors of some articles grow from zero.
struct WordPath {
    std::vector<ReadArticle> articles; ///< That candidate, and then each other distinct click.
    /// Evaluates the path at α. Its slopes are for each token of each field of each of `articles`.
    std::function<PathPoint(double alpha)> at;
};

/// How many cases a slow recommender can score.
struct Budget {
    std::int64_t firstAnswer = 0; ///< In about a second.
    std::int64_t method = 0;      ///< In the time that one method of an explanation may take.
};

/// A connected model's own failure on some case, after which it can still be asked about others.
class ModelError : public Error {
public:
    using Error::Error;
};

/// Anything that scores a reader's candidates: a trained run, a baseline, a connected model or another system's
/// recorded ranking. Explainers know nothing else. It may keep caches, so keep it, and use it from one thread.
class Recommender {
public:
    virtual ~Recommender() = default;

    /// The run as its workspace held it when this was loaded.
    const Run& run() const { return run_; }
    /// The name of the recommender's kind, such as "CAST".
    virtual std::string name() const = 0;
    /// How many of the latest clicks the recommender reads.
    virtual int window() const = 0;

    virtual Scores score(std::span<const Case> cases, const Progress& progress = {}) = 0;
    std::vector<float> score(const Case& scored, const Progress& progress = {}) {
        return std::move(score(std::span(&scored, 1), progress).front());
    }
    /// Scores cases whose articles will not come again, so that nothing need be kept about them.
    virtual Scores scoreOnce(std::span<const Case> cases, const Progress& progress) { return score(cases, progress); }
    /// The signals that `score` adds to the content's scores; null where it adds none.
    virtual const SignalLayer* signalLayer() const { return nullptr; }
    /// The scores without those signals.
    virtual Scores scoreContent(std::span<const Case> cases, const Progress& progress) {
        return score(cases, progress);
    }
    /// The words of an article that can make a difference. By default those of its title.
    virtual ReadArticle read(const ArticleRef& article) const;
    /// Throws UsageError for an intervention on this recommender that it cannot carry out.
    virtual void requireInterventions(const Conditions& conditions);

    /// What scoring costs, for a recommender that may be too slow for an explanation's usual number of runs.
    virtual std::optional<Budget> budget() const { return {}; }
    /// What a reader of its explanations must be told, a sentence each.
    virtual std::vector<std::string> caveats() const { return {}; }

    // The rest is optional, and throws UsageError where the ability is lacking.

    virtual bool has(Ability /*ability*/) const { return false; }
    /// The attention on the history for one candidate: a weight for each click, oldest first. They sum to 1.
    virtual std::vector<float> attentionOnClicks(const Case& shown, std::size_t candidate);
    /// The path of integrated gradients. Score nothing else while it lives.
    virtual WordPath wordPath(const Case& compared);
    /// What each click of the window adds to the first candidate's advantage over the others, oldest first.
    virtual std::vector<float> clickContributions(const Case& compared);
    /// The same model with fresh weights, as a control for explanations.
    virtual std::unique_ptr<Recommender> untrained(std::uint64_t seed) const;
    /// Records every tap for one candidate of a case.
    virtual Trace trace(const Case& traced, std::size_t candidate);
    /// Every tap, in the order of the forward pass.
    virtual std::span<const TapShape> taps() { return {}; }
    /// What the scan measures besides the heads.
    virtual std::span<const Check> checks() const { return {}; }
    /// The articles' vectors, without any reader.
    virtual VectorSet articleVectors(std::span<const ArticleRef> articles, const Progress& progress);

protected:
    explicit Recommender(Run run) : run_(std::move(run)) {}
    Recommender(Recommender&&) = default;
    Recommender& operator=(Recommender&&) = default;

private:
    Run run_;
};

} // namespace newsglass
