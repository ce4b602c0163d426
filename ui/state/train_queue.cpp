#include "ui/state/train_queue.h"

#include "core/runtime/preparation.h"
#include "core/runtime/run_data.h"
#include "core/store/story_runs.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {

void TrainQueue::start(TrainRequest request, std::optional<Device> device) {
    add({.request = std::move(request), .device = device});
}

void TrainQueue::startInTurns(const std::vector<TrainRequest>& requests, std::optional<Device> device) {
    for (const auto& request : requests) {
        add({.request = request, .device = device, .yields = requests.size() > 1});
    }
}

void TrainQueue::completeEveryModel() {
    std::vector<Entry> explorable;
    for (const ModelInfo* model : allModels()) {
        const Run* unfinished = nullptr;
        bool finished = false;
        for (const Run& run : openWorkspace_.runs()) {
            if (run.model == model->key && run.state != RunState::Failed && run.origin != Origin::Kept) {
                finished = finished || run.state == RunState::Finished;
                unfinished = &run;
            }
        }
        if (finished || holds(model->key)) {
            continue;
        }
        Entry entry{.request = {.model = std::string(model->key)},
                    .run = unfinished ? std::optional(unfinished->id) : std::nullopt,
                    .yields = !unfinished || unfinished->bestEpoch == 0};
        if (entry.yields) {
            add(std::move(entry));
        } else {
            explorable.push_back(std::move(entry));
        }
    }
    for (Entry& entry : explorable) {
        add(std::move(entry));
    }
}

void TrainQueue::resume(const Run& run) {
    add({.request = {.model = run.model}, .run = run.id});
}

void TrainQueue::stop(int ticket) {
    Entry* entry = find(ticket);
    if (!entry || entry->stopping) {
        return;
    }
    entry->stopping = true;
    if (entry == &entries_.front()) {
        openWorkspace_.training().stop(*job_);
    } else {
        if (entry->run) {
            leaving_.push_back(*entry);
        }
        std::erase_if(entries_, [ticket](const Entry& other) { return other.ticket == ticket; });
        release(ticket);
    }
    emit changed();
}

void TrainQueue::stopAll() {
    for (const Entry& entry : std::vector(entries_)) {
        stop(entry.ticket);
    }
}

void TrainQueue::setPaused(bool paused) {
    {
        const std::scoped_lock lock(barrier_->mutex);
        barrier_->down = paused;
    }
    barrier_->lifted.notify_all();
    emit progressed();
}

void TrainQueue::Barrier::pass(const std::stop_token& stop) {
    std::unique_lock lock(mutex);
    lifted.wait(lock, stop, [this] { return !down; });
}

bool TrainQueue::holds(std::string_view model) const {
    return std::ranges::any_of(entries_, [&](const Entry& entry) { return entry.request.model == model; });
}

std::optional<Activity> TrainQueue::activity() {
    if (entries_.empty()) {
        return {};
    }
    const Entry& entry = entries_.front();
    const auto name = modelName(entry.request.model);
    if (entry.stopping) {
        return Activity{tr("Stopping %1").arg(name)};
    }
    Activity activity{.title = tr("Training %1").arg(name), .cancel = [this] { stopAll(); }};
    if (const auto& status = entry.status) {
        activity.title += tr(", epoch %1 of %2").arg(epochUnderWay(*status)).arg(status->epochLimit);
        activity.fraction = status->epoch / std::max(1, status->epochLimit);
    }
    if (barrier_->down) {
        activity.title += tr("; paused");
    }
    if (entries_.size() > 1) {
        activity.title += tr("; %1 waiting").arg(entries_.size() - 1);
    }
    return activity;
}

void TrainQueue::add(Entry entry) {
    entry.ticket = ++lastTicket_;
    if (entry.request.data == RunData() && openWorkspace_.dataset()) {
        entry.request.data = newestData(*openWorkspace_.dataset());
    }
    entries_.push_back(std::move(entry));
    trainNext();
    emit changed();
}

TrainQueue::Entry* TrainQueue::find(int ticket) {
    const auto found = std::ranges::find(entries_, ticket, &Entry::ticket);
    return found == entries_.end() ? nullptr : &*found;
}

void TrainQueue::trainNext() {
    if (job_ || entries_.empty()) {
        return;
    }
    const Entry& entry = entries_.front();
    Job job{
        .work = [this, entry, barrier = barrier_](JobContext& context) { return trainEpoch(context, entry, *barrier); },
        .cancelled = [this] { endTurn(false); }};
    job.failed = [this, name = modelName(entry.request.model)](const QString& message) {
        endTurn(false);
        emit failed(tr("%1 could not be trained. %2").arg(name, message));
    };
    job_ = openWorkspace_.training().add(this, std::move(job));
}

// Runs on the worker, so it reaches this queue only through what it delivers.
Delivery TrainQueue::trainEpoch(JobContext& job, const Entry& entry, Barrier& barrier) {
    barrier.pass(job.progress.stop);
    auto& trainings = job.client.trainings();
    const int ticket = entry.ticket;
    if (!trainings.contains(ticket)) {
        Workspace& workspace = job.client.workspace();
        const Device device = entry.device ? *entry.device : job.client.device();
        if (!entry.run) {
            prepareTraining(workspace, entry.request, device, job.progress);
        }
        trainings.emplace(ticket, entry.run ? Training::resume(workspace, *entry.run, device)
                                            : Training::start(workspace, entry.request, device));
        job.deliver([this, ticket, run = trainings.at(ticket).run()] {
            find(ticket)->run = run;
            openWorkspace_.refresh();
            emit changed();
        });
    }
    const bool more = trainings.at(ticket).advance(job.progress.stop, [&](const TrainStatus& status) {
        job.deliver([this, ticket, status] { note(ticket, status); });
        barrier.pass(job.progress.stop);
    });
    return [this, more] { endTurn(more); };
}

void TrainQueue::note(int ticket, const TrainStatus& status) {
    auto& kept = find(ticket)->status;
    auto points = kept ? std::move(kept->points) : std::vector<CurvePoint>();
    points.insert(points.end(), status.points.begin(), status.points.end());
    kept = status;
    kept->points = std::move(points);
    emit progressed();
}

void TrainQueue::endTurn(bool more) {
    job_.reset();
    Entry& entry = entries_.front();
    if (!more || entry.stopping) {
        release(entry.ticket);
        entries_.erase(entries_.begin());
    } else if (std::exchange(entry.yields, false)) {
        std::ranges::rotate(entries_, entries_.begin() + 1);
    }
    openWorkspace_.refresh();
    trainNext();
    emit changed();
}

void TrainQueue::release(int ticket) {
    const auto work = [this, ticket](JobContext& job) -> Delivery {
        job.client.trainings().erase(ticket);
        return [this, ticket] {
            openWorkspace_.refresh();
            if (std::erase_if(leaving_, [ticket](const Entry& entry) { return entry.ticket == ticket; }) > 0) {
                emit changed();
            }
        };
    };
    openWorkspace_.training().add(this, {.work = work});
}

int epochUnderWay(const TrainStatus& status) {
    return std::clamp(static_cast<int>(std::ceil(status.epoch)), 1, std::max(1, status.epochLimit));
}

} // namespace newsglass::ui
