#pragma once

#include "ui/jobs/worker.h"

namespace newsglass::ui {

/// Long work as one short job after another, so that the worker's other jobs get their turns.
class Steps : public QObject {
    Q_OBJECT
public:
    /// Gives the job that is now most wanted, or nothing while there is none. The job must have a `failed`.
    using Next = std::function<std::optional<Job>()>;

    /// `next` is asked again after each step has delivered or failed.
    Steps(Worker& worker, QObject* owner, Next next) : QObject(owner), worker_(worker), next_(std::move(next)) {}

    /// Starts the next step, unless one is under way.
    void goOn();
    /// Retires the step that is under way, and starts the next.
    void restart();

signals:
    /// Emitted when a step has ended, and the next one, if any, has been started.
    void stepped();

private:
    Worker& worker_;
    Next next_;
    bool underWay_ = false;
    int restarts_ = 0;
};

} // namespace newsglass::ui
