#pragma once

#include "core/models/gazrec/gazrec_cases.h"
#include "core/models/gazrec/gazrec_map.h"
#include "core/runtime/trained_recommender.h"

#include <chrono>

namespace newsglass {

/// Results that depend on a GAZRec run alone and take too long to work out per selection. The workspace keeps them.
struct GazrecFindings {
    /// Everything that the findings depend on.
    struct Basis {
        RunId run = 0;
        int epoch = 0;      ///< The epoch whose weights were used.
        RunId plainRun = 0; ///< As in GazrecCases.
        std::string plainTitle;

        bool operator==(const Basis&) const = default;
    };

    Basis basis;
    std::shared_ptr<const GazrecMaps> maps; ///< `maps` and `cases` are null until they are worked out.
    std::shared_ptr<const GazrecCases> cases;
};

GazrecFindings::Basis basisOf(const TrainedRecommender& gazrec, const Workspace& workspace);
/// A run's findings: `known` if it is about this run as it now is, else whatever the workspace has.
GazrecFindings recallFindings(const TrainedRecommender& gazrec, const Workspace& workspace, GazrecFindings known = {});

/// Works out a part of the findings in short steps, so that its thread can do other things in between.
/// The result does not depend on where it pauses.
class GazrecTask {
public:
    struct Context {
        TrainedRecommender& gazrec;
        const Workspace& workspace;
        GazrecFindings& findings;
    };

    GazrecTask() = default;
    GazrecTask(const GazrecTask&) = delete;
    GazrecTask& operator=(const GazrecTask&) = delete;
    virtual ~GazrecTask() = default;

    /// Goes on until it is done or has taken `slice`, and returns the share that is done. At 1, the result is in the
    /// findings, and in the workspace if that can be written. After Cancelled it can still go on.
    double advance(const Context& context, const Progress& progress = {},
                   std::optional<std::chrono::milliseconds> slice = {});

protected:
    /// Returns the share that is done, and 1 only once the result is in place.
    virtual double step(const Context& context) = 0;

private:
    double done_ = 0;
};

/// A task that makes both maps, on their principal components.
std::unique_ptr<GazrecTask> mappingTask();
/// A task that adds a t-SNE layout to a map that is there, seeded by the run's seed.
std::unique_ptr<GazrecTask> tsneTask(MapSide side);
std::unique_ptr<GazrecTask> casesTask();

} // namespace newsglass
