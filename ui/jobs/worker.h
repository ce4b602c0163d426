#pragma once

#include "ui/jobs/bench.h"

#include <QObject>
#include <QPointer>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace newsglass::ui {

/// A result on its way to the GUI thread, where it is called.
using Delivery = std::function<void()>;
using Failure = std::function<void(const QString& message)>;

struct JobContext {
    Bench& bench;
    Progress progress;
    /// Sends a partial result ahead of the final one.
    std::function<void(Delivery)> deliver;
};

/// Only `work` runs on the worker. The rest is optional, and is called on the GUI thread unless the job was retired.
struct Job {
    std::function<Delivery(JobContext&)> work;
    Failure failed;
    std::function<void()> cancelled;
    std::function<void(const QString& stage, double fraction)> progressed;
    bool outlastsClosing = false;
};

/// A long-lived thread that runs jobs in order. Torch's thread pool and grad mode are per thread, so it pays to keep
/// one.
class Worker : public QObject {
    Q_OBJECT
public:
    Worker(const std::filesystem::path& file, std::optional<Device> device);
    /// Closes, and waits for the thread.
    ~Worker() override;

    /// Queues a job and returns its number. Nothing is delivered once `owner` is gone.
    int add(QObject* owner, Job job);
    /// Likewise, after retiring the owner's earlier jobs.
    int replace(QObject* owner, Job job);
    /// Asks a job to stop. Its owner still hears how it ended.
    void stop(int number);
    /// Stops the owner's jobs and drops whatever they still deliver.
    void retire(const QObject* owner);

    /// Replaces the owner's jobs with `compute(JobContext&)`, whose result goes to `receive`.
    template <class Compute, class Receive>
    void ask(QObject* owner, Compute compute, Receive receive, Failure failed = {}) {
        Job request;
        request.failed = std::move(failed);
        request.work = [compute = std::move(compute), receive = std::move(receive)](JobContext& job) -> Delivery {
            return [receive, result = compute(job)]() mutable { receive(std::move(result)); };
        };
        replace(owner, std::move(request));
    }

    /// Retires every job and lets the thread end, without waiting for it.
    void close();

signals:
    /// The thread has let go of the workspace.
    void closed();

private:
    struct Ticket {
        int number = 0;
        QPointer<QObject> owner; ///< For the GUI thread only, as is `retired`.
        bool retired = false;
        Job job;
        std::stop_source stop;
    };
    using TicketRef = std::shared_ptr<Ticket>;

    void serve(Bench& bench);
    void run(const TicketRef& ticket, Bench& bench);
    void send(const TicketRef& ticket, Delivery delivery);

    int lastNumber_ = 0;
    std::vector<TicketRef> open_; ///< Those whose end the GUI thread has yet to see.

    std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<TicketRef> queue_;
    bool closing_ = false;
    std::jthread thread_;
};

} // namespace newsglass::ui
