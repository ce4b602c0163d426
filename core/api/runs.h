#pragma once

#include "core/api/report.h"

namespace newsglass::api {

/// Says how a new run starts: its model, preset and settings, and its data.
struct NewRunRequest : RunChoice {
    std::string preset = "quick";
    RunData data;
    std::string name;
};

/// A request to train. Its model may be "all". With `run`, that run is resumed.
struct TrainingRequest : NewRunRequest {
    std::uint64_t seed = 1;
    std::optional<int> epochs;
    bool resume = false;
    bool keepsEpochs = false;
};
/// Trains runs. Of several training processes, only the leader's report has any JSON.
Verb<TrainingRequest> train;

struct SweepRequest : TrainingRequest {
    std::vector<std::string> grid; ///< Each KEY=A,B….
    std::vector<std::uint64_t> seeds;
};
/// Trains a run for each point of a grid and each seed, unless the workspace has it already.
Verb<SweepRequest> sweep;

struct BenchRequest : NewRunRequest {
    std::optional<int> batch;
    double seconds = 10;
    bool separateClicks = false;
};
Verb<BenchRequest> bench;

struct RunsRequest {
    std::optional<RunId> activated;
    std::optional<std::pair<RunId, std::string>> renamed;
    std::optional<RunId> deleted;
};
Verb<RunsRequest> runs;

struct WeightsOutRequest : RunChoice {
    std::string file;
};
Verb<WeightsOutRequest> weightsOut;

struct WeightsInRequest : NewRunRequest {
    std::string file;
};
Verb<WeightsInRequest> weightsIn;

/// A request to import or remove the other system. An empty one only compares the runs with the system that is there.
struct OtherSystemRequest {
    std::optional<std::string> predictions;
    std::optional<std::string> split; ///< The split that `predictions` rank.
    bool byId = false;
    bool served = false;
    bool remove = false;
};
Verb<OtherSystemRequest> otherSystem;

Report runsReport(const std::vector<Run>& runs);

} // namespace newsglass::api
