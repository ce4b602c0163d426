#include "ui/jobs/job_thread.h"

#include "datasets/failure_text.h"

#include <QCoreApplication>
#include <QEvent>

namespace newsglass::ui {

JobThread::JobThread(std::shared_ptr<void> tools)
    : thread_([this, tools = std::move(tools)]() mutable {
          while (TicketRef ticket = takeNext()) {
              run(ticket);
              // The last reference goes along, so that what a job has captured is destroyed on the GUI thread.
              post([this, ticket = std::move(ticket)] {
                  disconnect(ticket->ownerWatch);
                  std::erase(open_, ticket);
              });
          }
          tools.reset();
          post([this] { emit closed(); });
      }) {}

JobThread::~JobThread() {
    close();
}

int JobThread::add(QObject* owner, Task task) {
    if (closing_) {
        return ++lastNumber_;
    }
    const auto ticket = std::make_shared<Ticket>();
    ticket->number = ++lastNumber_;
    ticket->task = std::move(task);
    ticket->owner = owner;
    if (!ticket->task.outlastsClosing) {
        ticket->ownerWatch =
            connect(owner, &QObject::destroyed, [stop = ticket->stop]() mutable { stop.request_stop(); });
    }
    open_.push_back(ticket);
    const std::scoped_lock lock(mutex_);
    queue_.push_back(ticket);
    wake_.notify_one();
    return ticket->number;
}

void JobThread::stop(int number) {
    for (const auto& ticket : open_) {
        if (ticket->number == number) {
            ticket->stop.request_stop();
        }
    }
}

void JobThread::retire(const QObject* owner) {
    for (const auto& ticket : open_) {
        if (ticket->owner == owner) {
            ticket->retired = true;
            ticket->stop.request_stop();
        }
    }
}

void JobThread::close() {
    for (const auto& ticket : open_) {
        ticket->retired = true;
        disconnect(ticket->ownerWatch);
        if (!ticket->task.outlastsClosing) {
            ticket->stop.request_stop();
        }
    }
    const std::scoped_lock lock(mutex_);
    closing_ = true;
    wake_.notify_one();
}

void JobThread::customEvent(QEvent* /*event*/) {
    std::unique_lock lock(mutex_);
    const Delivery call = std::move(outbox_.front());
    outbox_.pop_front();
    lock.unlock();
    call();
}

JobThread::TicketRef JobThread::takeNext() {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [this] { return closing_ || !queue_.empty(); });
    if (queue_.empty()) {
        return nullptr;
    }
    TicketRef ticket = std::move(queue_.front());
    queue_.pop_front();
    return ticket;
}

void JobThread::run(const TicketRef& ticket) {
    const Task& task = ticket->task;
    Context context{.progress = {.stop = ticket->stop.get_token()},
                    .deliver = [&](Delivery delivery) { send(ticket, std::move(delivery)); }};
    std::pair<std::string, int> lastReport;
    if (task.progressed) {
        context.progress.listener = [&](std::string_view stage, double fraction) {
            // Work may report far more often than a progress bar can move.
            if (std::pair report(std::string(stage), static_cast<int>(fraction * 100)); report != lastReport) {
                lastReport = std::move(report);
                send(ticket, [&task, stage = lastReport.first, fraction] {
                    task.progressed(QString::fromStdString(stage), fraction);
                });
            }
        };
    }
    try {
        context.progress.check();
        send(ticket, task.work(context));
    } catch (const Cancelled&) {
        send(ticket, task.cancelled);
    } catch (const std::exception& error) {
        if (task.failed) {
            send(ticket, [&task, message = failureText(error)] { task.failed(QString::fromStdString(message)); });
        }
    }
}

void JobThread::send(const TicketRef& ticket, Delivery delivery) {
    post([ticket, delivery = std::move(delivery)] {
        if (delivery && ticket->owner && !ticket->retired) {
            delivery();
        }
    });
}

void JobThread::post(Delivery call) {
    const std::scoped_lock lock(mutex_);
    outbox_.push_back(std::move(call));
    QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

} // namespace newsglass::ui
