#include "ui/jobs/worker.h"

#include "datasets/failure_text.h"

#include <QCoreApplication>
#include <QEvent>

namespace newsglass::ui {

Worker::Worker(std::shared_ptr<api::Client> client)
    : thread_([this, client = std::move(client)]() mutable {
          while (TicketRef ticket = takeNext()) {
              run(ticket, *client);
              // The last reference goes along, so that what a job has captured is destroyed on the GUI thread.
              post([this, ticket = std::move(ticket)] {
                  disconnect(ticket->ownerWatch);
                  std::erase(open_, ticket);
              });
          }
          client.reset();
          post([this] { emit closed(); });
      }) {}

Worker::~Worker() {
    close();
}

int Worker::add(QObject* owner, Job job) {
    if (closing_) {
        return ++lastNumber_;
    }
    const auto ticket = std::make_shared<Ticket>();
    ticket->number = ++lastNumber_;
    ticket->job = std::move(job);
    ticket->owner = owner;
    if (!ticket->job.outlastsClosing) {
        ticket->ownerWatch =
            connect(owner, &QObject::destroyed, [stop = ticket->stop]() mutable { stop.request_stop(); });
    }
    open_.push_back(ticket);
    const std::scoped_lock lock(mutex_);
    queue_.push_back(ticket);
    wake_.notify_one();
    return ticket->number;
}

void Worker::stop(int number) {
    for (const auto& ticket : open_) {
        if (ticket->number == number) {
            ticket->stop.request_stop();
        }
    }
}

void Worker::retire(const QObject* owner) {
    for (const auto& ticket : open_) {
        if (ticket->owner == owner) {
            ticket->retired = true;
            ticket->stop.request_stop();
        }
    }
}

void Worker::close() {
    for (const auto& ticket : open_) {
        ticket->retired = true;
        disconnect(ticket->ownerWatch);
        if (!ticket->job.outlastsClosing) {
            ticket->stop.request_stop();
        }
    }
    const std::scoped_lock lock(mutex_);
    closing_ = true;
    wake_.notify_one();
}

bool Worker::isBusyFor(const QObject* owner) const {
    return std::ranges::any_of(open_, [owner](const TicketRef& ticket) {
        const QObject* each = ticket->owner;
        while (each != nullptr && each != owner) {
            each = each->parent();
        }
        return each != nullptr;
    });
}

void Worker::customEvent(QEvent* /*event*/) {
    std::unique_lock lock(mutex_);
    const Delivery call = std::move(outbox_.front());
    outbox_.pop_front();
    lock.unlock();
    call();
}

Worker::TicketRef Worker::takeNext() {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [this] { return closing_ || !queue_.empty(); });
    if (queue_.empty()) {
        return nullptr;
    }
    TicketRef ticket = std::move(queue_.front());
    queue_.pop_front();
    return ticket;
}

void Worker::run(const TicketRef& ticket, api::Client& client) {
    const Job& job = ticket->job;
    JobContext context{.client = client,
                       .progress = {.stop = ticket->stop.get_token()},
                       .deliver = [&](Delivery delivery) { send(ticket, std::move(delivery)); }};
    std::pair<std::string, int> lastReport;
    if (job.progressed) {
        context.progress.listener = [&](std::string_view stage, double fraction) {
            // Work may report far more often than a progress bar can move.
            if (std::pair report(std::string(stage), static_cast<int>(fraction * 100)); report != lastReport) {
                lastReport = std::move(report);
                send(ticket, [&job, stage = lastReport.first, fraction] {
                    job.progressed(QString::fromStdString(stage), fraction);
                });
            }
        };
    }
    try {
        context.progress.check();
        send(ticket, job.work(context));
    } catch (const Cancelled&) {
        send(ticket, job.cancelled);
    } catch (const std::exception& error) {
        send(ticket, [this, &job, thrown = std::current_exception(), message = failureText(error)] {
            emit jobFailed(thrown);
            if (job.failed) {
                job.failed(QString::fromStdString(message));
            }
        });
    }
}

void Worker::send(const TicketRef& ticket, Delivery delivery) {
    post([ticket, delivery = std::move(delivery)] {
        if (delivery && ticket->owner && !ticket->retired) {
            delivery();
        }
    });
}

void Worker::post(Delivery call) {
    const std::scoped_lock lock(mutex_);
    outbox_.push_back(std::move(call));
    QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

} // namespace newsglass::ui
