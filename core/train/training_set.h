#pragma once

#include "core/runtime/scorer.h"
#include "core/store/workspace.h"
#include "core/train/signal_fit.h"
#include "datasets/spool.h"

namespace newsglass {

/// A run's training splits: the part that is fitted, and the last tenth by time, which validates.
///
/// The impressions are copied to a Spool and read as they are needed, so the set stays the same whatever is added to or
/// erased from the workspace, which must outlive it.
class TrainingSet {
public:
    /// One of several processes' parts of a step.
    struct Share {
        int rank = 0;
        int of = 1;
    };

    /// Loads the training splits. Throws Error when no impression has both a clicked and an unclicked candidate, or for
    /// a stand-in, two that were served one above the other.
    TrainingSet(const Workspace& workspace, const RunData& data);

    /// The corpus of the fitted part alone, so that validation meets new and cold articles as a held-out split does.
    TrainingCorpus corpus(Lexicon lexicon) const;

    /// Whether either part uses each article, up to the last one that is used.
    const std::vector<bool>& usedArticles() const { return used_; }

    /// The number of samples in an epoch: each click that can be learned from, or a stand-in's picks of the served
    /// order.
    std::int64_t samples() const { return samples_; }
    /// The usable impressions, shuffled and cut into steps of about `size` clicks.
    std::vector<std::vector<int>> steps(int size, Random& random) const;
    std::int64_t samplesIn(std::span<const int> impressions) const;
    /// Makes a batch with fresh negatives. The clicks of one impression share a query, so that its reader is encoded
    /// once. Every share of a step takes the same numbers from `random`.
    Batch batch(Scorer& scorer, std::span<const int> impressions, Random& random, Share share) const;
    /// Takes from `random` what `batch` would.
    void skip(int negatives, std::span<const int> impressions, Random& random) const;
    /// Makes each click an impression of its own, with the same unclicked candidates.
    void separateClicks();
    /// A hash that differs between sets whose fitted impressions differ.
    std::uint64_t fingerprint() const { return fingerprint_; }

    Scores validationScores(Scorer& scorer, const Progress& progress) const;
    /// The AUC of those scores: nothing when no impression can be measured, and NaN when a score is not finite. For a
    /// stand-in it is (1 + τ) / 2 against the served order: without ties, the share of pairs that it orders alike.
    std::optional<double> validationAuc(const Scores& scores) const;
    /// The first stage of fitting signals. Sampled candidates take no part, as their signals would be the sampler's.
    SignalFit signalFit(std::chrono::minutes delay, const Progress& progress) const;
    /// At most this many impressions, always the same: of the validation part, or of the fitted where there is none.
    std::vector<Case> sample(std::size_t most) const;

private:
    /// An impression in the spool.
    struct Held {
        Spool::Entry entry;
        std::uint64_t reader = 0; ///< A hash of the reader's id.
        int samples = 0;          ///< 0 where there is nothing to learn from it.
    };

    Held hold(const Impression& impression);
    void countClicks();
    int samplesOf(const Impression& impression) const;
    /// A fitted impression's samples with fresh negatives, one after the other.
    std::vector<ArticleIndex> draw(const Impression& impression, int negatives, Random& random) const;
    /// The candidates that should come first; none where the impression cannot teach signals.
    std::vector<std::uint8_t> chosenOf(const Impression& impression) const;
    std::vector<ArticleRef> articlesAt(std::span<const ArticleIndex> indices) const;

    const Workspace* workspace_;
    bool imitates_; ///< The impressions' `positions` are then the served order, wherever that came from.
    Spool spool_;
    std::vector<Held> fitting_;
    std::vector<Held> validation_;
    std::vector<int> usable_;
    std::vector<bool> used_;
    std::vector<ArticleRef> articles_; ///< By index; null where the fitted part does not use one.
    std::vector<int> clicks_;          ///< By index, the distinct readers in the fitted part who clicked it.
    std::int64_t samples_ = 0;
    std::uint64_t fingerprint_ = 0;
};

} // namespace newsglass
