#pragma once

#include "core/api/client.h"

#include <QObject>
#include <QPointer>

#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>
#include <thread>

namespace newsglass::ui {

/// A result on its way to the GUI thread, where it is called.
using Delivery = std::function<void()>;
using Failure = std::function<void(const QString& message)>;

/// What a job works with.
struct JobContext {
    api::Client& client;
    Progress progress;
    /// Sends a partial result ahead of the final one.
    std::function<void(Delivery)> deliver;
};

/// Work for a Worker. Only `work` runs on its thread. The rest is optional, and is called on the GUI thread unless the
/// job was retired.
struct Job {
    std::function<Delivery(JobContext&)> work;
    Failure failed;
    std::function<void()> cancelled;
    std::function<void(const QString& stage, double fraction)> progressed;
    bool outlastsClosing = false; ///< Whether it runs even if its owner goes or the thread is closed.
};

/// Returns the job that calls `compute(JobContext&)` on the worker, and then `receive(result)` on the GUI thread.
template <class Compute, class Receive>
Job jobOf(Compute compute, Receive receive, Failure failed = {}) {
    Job made{.failed = std::move(failed)};
    made.work = [compute = std::move(compute), receive = std::move(receive)](JobContext& job) -> Delivery {
        return [receive, result = compute(job)]() mutable { receive(std::move(result)); };
    };
    return made;
}

/// A long-lived thread that runs jobs in order and brings back what they deliver. All calls are for the GUI thread.
/// Torch's thread pool is per thread, and the client keeps its runs loaded, so it pays to keep one.
class Worker : public QObject {
    Q_OBJECT
public:
    /// Starts the thread, which lets go of `client` as it ends. Nothing else may use that unless the worker is idle.
    explicit Worker(std::shared_ptr<api::Client> client);
    /// Closes, and waits for the thread.
    ~Worker() override;

    /// Queues a job and returns its number. It is stopped once `owner` is gone, and delivers nothing more.
    int add(QObject* owner, Job job);
    /// Retires the owner's jobs and adds `jobOf` the other arguments, so that only its newest request is answered.
    template <class Compute, class Receive>
    void ask(QObject* owner, Compute compute, Receive receive, Failure failed = {}) {
        retire(owner);
        add(owner, jobOf(std::move(compute), std::move(receive), std::move(failed)));
    }
    /// Asks a job to stop. Its owner still hears how it ended.
    void stop(int number);
    /// Stops the owner's jobs and drops whatever they still deliver.
    void retire(const QObject* owner);
    /// Retires every job and lets the thread end, without waiting for it.
    void close();
    /// Tells whether every job has ended, and all that they sent has been handled.
    bool isIdle() const { return open_.empty(); }
    /// Tells whether a job of `owner`, or of any object within it, has yet to end.
    bool isBusyFor(const QObject* owner) const;

signals:
    /// Emitted when the thread has let go of its client.
    void closed();
    /// Emitted when a job that is still wanted has thrown, before its own `failed` is called.
    void jobFailed(const std::exception_ptr& error);

protected:
    void customEvent(QEvent* event) override;

private:
    struct Ticket {
        int number = 0;
        Job job;
        std::stop_source stop;
        // For the GUI thread only.
        QPointer<QObject> owner;
        QMetaObject::Connection ownerWatch;
        bool retired = false;
    };
    using TicketRef = std::shared_ptr<Ticket>;

    /// Waits for the next job; null once the thread is to end.
    TicketRef takeNext();
    void run(const TicketRef& ticket, api::Client& client);
    void send(const TicketRef& ticket, Delivery delivery);
    void post(Delivery call);

    int lastNumber_ = 0;
    std::vector<TicketRef> open_; ///< The jobs whose end the GUI thread has yet to see.

    // All that passes between the two threads does so under this mutex, where ThreadSanitizer can follow it.
    std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<TicketRef> queue_;
    std::deque<Delivery> outbox_;
    bool closing_ = false;
    std::jthread thread_;
};

} // namespace newsglass::ui
