#pragma once

#include "ui/jobs/activity.h"
#include "ui/state/open_workspace.h"

#include <condition_variable>

namespace newsglass::ui {

/// The epoch in training, counted from 1.
int epochUnderWay(const TrainStatus& status);

/// The runs that this window is training or is about to, an epoch at a time on the training worker.
class TrainQueue : public QObject {
    Q_OBJECT
public:
    struct Entry {
        int ticket = 0;
        TrainRequest request; ///< What to train; of a resumed run, only the model.
        std::optional<Device> device;
        std::optional<RunId> run; ///< The run, known once it has begun.
        bool yields = false;      ///< Whether it goes to the back after its next epoch.
        bool stopping = false;
        std::optional<TrainStatus> status; ///< The latest status, with every point since the entry began.
    };

    /// The open workspace owns it.
    explicit TrainQueue(OpenWorkspace& openWorkspace) : QObject(&openWorkspace), openWorkspace_(openWorkspace) {}

    /// Queues a run; without a `device`, on the one in use. A request that names no data takes the newest.
    void start(TrainRequest request, std::optional<Device> device = {});
    /// Gives each run one epoch before any gets a second, so that all can soon be explored.
    void startInTurns(const std::vector<TrainRequest>& requests, std::optional<Device> device = {});
    /// Starts or resumes, in turns, each model that has no finished run.
    void completeEveryModel();
    void resume(const Run& run);
    /// Stops an entry. A run that has begun keeps its whole epochs, and can be resumed.
    void stop(int ticket);
    void stopAll();
    /// Holds training between two of its steps, so that nothing of the epoch is lost.
    void setPaused(bool paused);

    /// The queue, whose first entry is being trained.
    const std::vector<Entry>& entries() const { return entries_; }
    /// The entries that were stopped between two turns. Their runs are marked so once the worker is free.
    const std::vector<Entry>& leaving() const { return leaving_; }
    bool holds(std::string_view model) const;
    std::optional<Activity> activity();

signals:
    /// Emitted when an entry has come, begun, moved or gone.
    void changed();
    void progressed();
    void failed(const QString& message);

private:
    /// The gate at which the worker waits while training is paused.
    struct Barrier {
        std::mutex mutex;
        std::condition_variable_any lifted;
        bool down = false;

        void pass(const std::stop_token& stop);
    };

    void add(Entry entry);
    Entry* find(int ticket);
    void trainNext();
    Delivery trainEpoch(JobContext& job, const Entry& entry, Barrier& barrier);
    void note(int ticket, const TrainStatus& status);
    void endTurn(bool more);
    /// Frees the model, which marks an unfinished run as stopped.
    void release(int ticket);

    OpenWorkspace& openWorkspace_;
    std::vector<Entry> entries_;
    std::vector<Entry> leaving_;
    std::shared_ptr<Barrier> barrier_ = std::make_shared<Barrier>();
    int lastTicket_ = 0;
    std::optional<int> job_; ///< The worker's number for the first entry's turn.
};

} // namespace newsglass::ui
