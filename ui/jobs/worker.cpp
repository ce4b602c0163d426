#include "ui/jobs/worker.h"

#include "viz/text.h"

namespace newsglass::ui {

Worker::Worker(const std::filesystem::path& file, std::optional<Device> device)
    : thread_([this, file, device] {
          {
              Bench bench(file, device);
              serve(bench);
          }
          QMetaObject::invokeMethod(this, &Worker::closed, Qt::QueuedConnection);
      }) {}

Worker::~Worker() {
    close();
}

int Worker::add(QObject* owner, Job job) {
    auto ticket = std::make_shared<Ticket>();
    ticket->number = ++lastNumber_;
    ticket->owner = owner;
    ticket->job = std::move(job);
    const std::scoped_lock lock(mutex_);
    if (!closing_) {
        open_.push_back(ticket);
        queue_.push_back(std::move(ticket));
        wake_.notify_one();
    }
    return lastNumber_;
}

int Worker::replace(QObject* owner, Job job) {
    retire(owner);
    return add(owner, std::move(job));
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
        if (!ticket->job.outlastsClosing) {
            ticket->stop.request_stop();
        }
    }
    const std::scoped_lock lock(mutex_);
    closing_ = true;
    wake_.notify_one();
}

void Worker::serve(Bench& bench) {
    for (;;) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, [this] { return closing_ || !queue_.empty(); });
        if (queue_.empty()) {
            return;
        }
        const auto ticket = std::move(queue_.front());
        queue_.pop_front();
        lock.unlock();

        run(ticket, bench);
        QMetaObject::invokeMethod(this, [this, ticket] { std::erase(open_, ticket); }, Qt::QueuedConnection);
    }
}

void Worker::run(const TicketRef& ticket, Bench& bench) {
    const Job& job = ticket->job;
    JobContext context{.bench = bench,
                       .progress = {.stop = ticket->stop.get_token()},
                       .deliver = [&](Delivery delivery) { send(ticket, std::move(delivery)); }};
    std::pair<std::string, int> lastReport;
    if (job.progressed) {
        context.progress.listener = [&](std::string_view stage, double fraction) {
            // Work may report far more often than a progress bar can move.
            if (std::pair report(std::string(stage), static_cast<int>(fraction * 100)); report != lastReport) {
                lastReport = std::move(report);
                send(ticket, [&job, stage = viz::fromUtf8(stage), fraction] { job.progressed(stage, fraction); });
            }
        };
    }
    try {
        context.progress.check();
        send(ticket, job.work(context));
    } catch (const Cancelled&) {
        send(ticket, job.cancelled);
    } catch (const std::exception& error) {
        if (job.failed) {
            // Torch's own exceptions go on with a stack trace.
            send(ticket, [&job, message = viz::fromUtf8(error.what()).section('\n', 0, 0)] { job.failed(message); });
        }
    }
}

void Worker::send(const TicketRef& ticket, Delivery delivery) {
    QMetaObject::invokeMethod(
        this,
        [ticket, delivery = std::move(delivery)] {
            if (delivery && ticket->owner && !ticket->retired) {
                delivery();
            }
        },
        Qt::QueuedConnection);
}

} // namespace newsglass::ui
