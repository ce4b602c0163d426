#pragma once

#include "core/models/gazrec/gazrec_findings.h"

#include <map>

/// GAZRec's findings, as blobs of their run. They can always be worked out again, so one that is stale or damaged
/// reads as null, and a workspace that cannot be written is no failure.
namespace newsglass::store {

std::shared_ptr<const GazrecMaps> gazrecMaps(const Workspace& workspace, const GazrecFindings::Basis& basis);
void keepGazrecMaps(const Workspace& workspace, const GazrecFindings::Basis& basis, const GazrecMaps& maps);

/// Copies the maps, which cannot be worked out again without the training split. Their readers come along nameless.
void copyGazrecMaps(const Workspace& source, const Workspace& target, const Run& run);

std::shared_ptr<const GazrecCases> gazrecCases(const Workspace& workspace, const GazrecFindings::Basis& basis);
void keepGazrecCases(const Workspace& workspace, const GazrecFindings::Basis& basis, const GazrecCases& cases);

/// Finds the warm readers of a run's training splits, reading a part of them at a time.
struct WarmReaders {
    struct Latest {
        Time time = Time::min();
        std::string id;
        ImpressionKey key = 0;
    };

    std::map<std::string, Latest> impressions; ///< Each reader's latest impression with enough clicks.
    ImpressionKey reached = -1;

    /// Reads the next part. Returns false once there is no more to read.
    bool advance(const Workspace& workspace, const RunData& data, int leastClicks);
};

} // namespace newsglass::store
