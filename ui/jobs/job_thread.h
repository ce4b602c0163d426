#pragma once

#include "datasets/progress.h"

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

/// Only `work` runs on the thread. The rest is optional, and is called on the GUI thread unless the job was retired.
template <class Context>
struct JobWith {
    std::function<Delivery(Context&)> work;
    Failure failed;
    std::function<void()> cancelled;
    std::function<void(const QString& stage, double fraction)> progressed;
    bool outlastsClosing = false; ///< It is carried out even if its owner goes or the thread is closed.
};

/// A long-lived thread that runs jobs in order and brings back what they deliver. All calls are for the GUI thread.
class JobThread : public QObject {
    Q_OBJECT
public:
    struct Context {
        Progress progress;
        /// Sends a partial result ahead of the final one.
        std::function<void(Delivery)> deliver;
    };
    using Task = JobWith<Context>;

    /// The thread lets go of `tools` as it ends.
    explicit JobThread(std::shared_ptr<void> tools = {});
    /// Closes, and waits for the thread.
    ~JobThread() override;

    /// Queues a job and returns its number. It is stopped once `owner` is gone, and delivers nothing more.
    int add(QObject* owner, Task task);
    /// Asks a job to stop. Its owner still hears how it ended.
    void stop(int number);
    /// Stops the owner's jobs and drops whatever they still deliver.
    void retire(const QObject* owner);
    /// Retires every job and lets the thread end, without waiting for it.
    void close();
    /// Every job has ended, and all that they sent has been handled.
    bool isIdle() const { return open_.empty(); }

signals:
    /// The thread has let go of its tools.
    void closed();

protected:
    void customEvent(QEvent* event) override;

private:
    struct Ticket {
        int number = 0;
        Task task;
        std::stop_source stop;
        // For the GUI thread only.
        QPointer<QObject> owner;
        QMetaObject::Connection ownerWatch;
        bool retired = false;
    };
    using TicketRef = std::shared_ptr<Ticket>;

    /// Null once the thread is to end.
    TicketRef takeNext();
    void run(const TicketRef& ticket);
    void send(const TicketRef& ticket, Delivery delivery);
    void post(Delivery call);

    int lastNumber_ = 0;
    std::vector<TicketRef> open_; ///< Those whose end the GUI thread has yet to see.

    // All that passes between the two threads does so under this mutex, where ThreadSanitizer can follow it.
    std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<TicketRef> queue_;
    std::deque<Delivery> outbox_;
    bool closing_ = false;
    std::jthread thread_;
};

} // namespace newsglass::ui
