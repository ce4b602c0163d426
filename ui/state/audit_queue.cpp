#include "ui/state/audit_queue.h"

#include "core/runtime/run_data.h"
#include "ui/widgets/wording.h"

namespace newsglass::ui {

AuditQueue::AuditQueue(OpenWorkspace& openWorkspace) : QObject(&openWorkspace), openWorkspace_(openWorkspace) {
    connect(&openWorkspace, &OpenWorkspace::runsChanged, this, &AuditQueue::dropOutdated);
}

void AuditQueue::start(const std::vector<std::string>& models, int sample) {
    cancel();
    batch_ = 0;
    for (const auto& model : models) {
        const Run* run = openWorkspace_.activeRun(model);
        if (!run) {
            continue;
        }
        const auto update = [this, model](Entry::State state, const QString& note) -> Entry* {
            Entry& entry = entries_.at(model);
            if (!entry.isOpen()) {
                return nullptr;
            }
            entry.state = state;
            entry.note = note;
            return &entry;
        };
        const std::string unseen =
            run->data.trainsOn(split()) ? defaultSplit(*openWorkspace_.dataset(), std::span(run, 1)) : split();
        Job job;
        job.work = [this, update, audited = *run,
                    options = AuditOptions{unseen, sample}](JobContext& context) -> Delivery {
            context.progress.report("Loading the run", 0);
            // Not the client's, which would keep its memory long after.
            const auto recommender = loadRecommender(context.client.workspace(), audited, context.client.device());
            std::vector<std::unique_ptr<Recommender>> seeds;
            AuditOptions withSeeds = options;
            for (const Run& seed : otherSeedsOf(audited, context.client.workspace().runs())) {
                seeds.push_back(loadRecommender(context.client.workspace(), seed, context.client.device()));
                withSeeds.otherSeeds.push_back(seeds.back().get());
            }
            return
                [this, update, result = audit(*recommender, context.client.workspace(), withSeeds, context.progress)] {
                    if (Entry* entry = update(Entry::State::Done, {})) {
                        entry->result = result;
                        emit changed();
                    }
                };
        };
        job.failed = [this, update](const QString& message) {
            update(Entry::State::Failed, message);
            emit changed();
        };
        job.progressed = [this, update](const QString& stage, double fraction) {
            if (Entry* entry = update(Entry::State::Running, stage)) {
                entry->fraction = fraction;
                emit progressed();
            }
        };
        entries_[model] = {.run = *run, .split = unseen, .job = openWorkspace_.auditing().add(this, std::move(job))};
        ++batch_;
    }
    emit changed();
}

void AuditQueue::cancel() {
    openWorkspace_.auditing().retire(this);
    std::erase_if(entries_, [](const auto& entry) { return entry.second.isOpen(); });
    emit changed();
}

const AuditQueue::Entry* AuditQueue::entry(std::string_view model) const {
    const auto found = entries_.find(model);
    return found == entries_.end() ? nullptr : &found->second;
}

std::string AuditQueue::split() const {
    std::vector<Run> active = openWorkspace_.runs();
    std::erase_if(active, [](const Run& run) { return !run.active; });
    return defaultSplit(openWorkspace_.dataset().value_or(DatasetSummary()), active);
}

std::optional<Activity> AuditQueue::activity() {
    const Entry* first = nullptr;
    std::size_t open = 0;
    for (const auto& [model, entry] : entries_) {
        if (entry.isOpen()) {
            ++open;
            first = first && first->job < entry.job ? first : &entry;
        }
    }
    if (!first) {
        return {};
    }
    const std::size_t done = batch_ - open;
    const QString name = modelName(first->run.model);
    return Activity{batch_ == 1
                        ? tr("Auditing %1").arg(name)
                        : tr("Auditing %1, %2 of %3").arg(name, QString::number(done + 1), QString::number(batch_)),
                    first->fraction, [this] { cancel(); }};
}

void AuditQueue::dropOutdated() {
    for (auto& [model, entry] : entries_) {
        const Run* active = openWorkspace_.activeRun(model);
        if (!active || active->id != entry.run.id || active->bestEpoch != entry.run.bestEpoch) {
            openWorkspace_.auditing().stop(entry.job);
            entry = {.run = entry.run, .state = Entry::State::Outdated};
        }
    }
    emit changed();
}

} // namespace newsglass::ui
