#pragma once

#include "core/analysis/overview/accuracy.h"

/// Whether a difference in accuracy may be called clear.
namespace newsglass::overview {

/// How strong the evidence for a paired difference is.
enum class Evidence {
    TooFewReaders,
    OnlySeeds,    ///< The two runs differ in nothing but their seeds.
    WithinChance, ///< The difference's interval holds zero.
    OneSeed,      ///< It holds on these readers, but a run has no other seed to show how much seeds differ.
    WithinSeeds,  ///< It holds on these readers, but not beyond what seeds differ by.
    Clear,
};

/// The results in `all` that may be averaged with `one`, including it. A baseline or an unfinished run has none.
Team seedsOf(std::span<const Run> runs, const Team& all, const SplitResults& one);

/// The evidence in each metric that `one` differs from `other`, each with its `seedsOf`.
std::array<Evidence, allMetrics.size()> evidenceOf(const LogTable& log, const Rows& rows, const SplitResults& one,
                                                   Team seeds, const SplitResults& other, Team otherSeeds);

/// Whether a slice lies below the whole by more than the worst of `tried` slices would by chance.
bool isClearlyBelow(const Accuracy& slice, const Accuracy& whole, std::size_t metric, std::size_t tried);

} // namespace newsglass::overview
