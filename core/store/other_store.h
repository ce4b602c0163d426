#pragma once

#include "core/store/workspace.h"

namespace newsglass {

/// A ranking that no run made. A workspace holds at most one.
struct OtherSystem {
    struct Measured {
        RunId run = 0;
        int bestEpoch = 0;
        Agreement agreement;
    };

    std::int64_t id = 0; ///< New for each system that is imported.
    std::string file;    ///< The name of the predictions' file; empty for the log's served positions.
    std::string split;   ///< The split on which `metrics` and `agreements` are measured.
    std::optional<Metrics> metrics;
    std::vector<Measured> agreements;

    /// The system's name, for the middle of a sentence.
    std::string name() const { return file.empty() ? "the served positions" : file; }
    /// A run's agreement with this system; nothing until it has been measured for the run's present weights.
    std::optional<Agreement> agreementWith(const Run& run) const;
};

namespace store {

/// One rank for each candidate of an impression, from 1. Candidates may share one.
struct OtherRanks {
    ImpressionKey impression = 0;
    std::vector<std::int32_t> ranks;
};

std::optional<OtherSystem> otherSystem(const Workspace& workspace);
/// The other system's ranks for an impression; empty where it does not rank it.
std::vector<std::int32_t> otherRanks(const Workspace& workspace, ImpressionKey impression, std::size_t candidates);
/// The impressions of a split that the other system ranks, by time.
std::vector<ImpressionKey> rankedByOther(const Workspace& workspace, std::string_view split);

/// Stores the other system in place of any former one, in one transaction.
void setOtherSystem(Workspace& workspace, const OtherSystem& system, std::span<const OtherRanks> rankings);
void removeOtherSystem(Workspace& workspace);
/// Stores a run's agreement, unless that system has been replaced meanwhile or the workspace cannot be written.
void saveAgreement(Workspace& workspace, std::int64_t system, const OtherSystem::Measured& measured);

} // namespace store
} // namespace newsglass
