#pragma once

#include "core/nn/device.h"
#include "core/nn/process_group.h"
#include "core/store/workspace.h"

#include <functional>
#include <memory>
#include <stop_token>

namespace newsglass {

struct TrainStatus {
    RunId run = 0;
    double epoch = 0;   ///< 1.5 is half way through the second epoch.
    int epochLimit = 0; ///< The most epochs; early stopping may end the run sooner.
    double samplesPerSecond = 0;
    double secondsLeft = 0;         ///< The time left if the run goes on to the limit.
    std::vector<CurvePoint> points; ///< Curve points that are new since the last status.
};

/// One run being trained, an epoch at a time, so that a caller can take turns among several.
///
/// Each epoch ends with validation and is saved, so the run can be explored from the first one on. A long one is also
/// saved on the way.
/// It uses `workspace` from the calling thread for as long as it lives. With `processes`, this process
/// leads, the others call `followTraining`, and each takes a part of every batch.
class Training {
public:
    using Listener = std::function<void(const TrainStatus&)>;

    /// Adds a run. Throws UsageError for a bad model, setting or split, and Error when there is nothing to train on.
    static Training start(Workspace& workspace, const TrainRequest& request, Device device,
                          const ProcessGroup* processes = nullptr);
    /// Continues an unfinished run from where it was last saved.
    static Training resume(Workspace& workspace, RunId run, Device device, const ProcessGroup* processes = nullptr);

    Training(Training&&) noexcept;
    Training& operator=(Training&&) noexcept;
    /// Marks an unfinished run as stopped.
    ~Training();

    RunId run() const;
    /// Sets how long an epoch goes on unsaved; by default two minutes.
    void saveEvery(std::chrono::seconds interval);

    /// Trains one epoch, calling `listener` as it goes along. Returns whether another is due: not after the last, when
    /// the run has been measured on its test split and marked as finished, nor after a stop, which marks it as stopped.
    /// A failure marks the run as failed and is rethrown.
    bool advance(const std::stop_token& stop = {}, const Listener& listener = {});

private:
    class State;
    explicit Training(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

/// Takes this process's part in every epoch that the leader trains, until it calls `dismiss`.
void followTraining(Workspace& workspace, const ProcessGroup& processes, Device device,
                    const std::stop_token& stop = {});
void dismiss(const ProcessGroup& processes);

/// Whether an epoch of `steps` reports after this one, counted from 1: twenty times in all, or about every 200 steps of
/// a longer epoch. It goes by steps and not by the clock, so that a seed always gives the same curves.
bool reportsAt(std::size_t step, std::size_t steps);

} // namespace newsglass
