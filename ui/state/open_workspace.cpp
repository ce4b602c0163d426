#include "ui/state/open_workspace.h"

#include "core/analysis/evaluate/other_system.h"
#include "core/analysis/evaluate/remeasure.h"
#include "core/api/doctor.h"
#include "core/recommend/baselines.h"
#include "core/recommend/connected/connected.h"
#include "core/store/erasure_store.h"
#include "ui/state/stored_session.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <unistd.h>

namespace newsglass::ui {
namespace {

/// Each split's name and number of impressions. Adding a log or erasing a reader always changes these.
std::vector<std::pair<std::string, std::int64_t>> extentOf(const DatasetSummary& dataset) {
    std::vector<std::pair<std::string, std::int64_t>> extent(dataset.splits.size());
    std::ranges::transform(dataset.splits, extent.begin(),
                           [](const SplitSummary& split) { return std::pair(split.name, split.impressions); });
    return extent;
}

std::shared_ptr<api::Client> clientOf(const std::filesystem::path& file, std::optional<Device> device) {
    return std::make_shared<api::Client>(file, device ? deviceName(*device) : "auto");
}

} // namespace

std::shared_ptr<const viz::CategoryMarks> marksFor(const DatasetSummary& dataset) {
    QStringList names;
    for (const auto& category : dataset.categories) {
        if (!category.name.empty()) {
            names.append(viz::fromUtf8(category.name));
        }
    }
    return std::make_shared<viz::CategoryMarks>(names);
}

OpenWorkspace::OpenWorkspace(const std::filesystem::path& file, IfAbsent ifAbsent, std::optional<Device> device,
                             QObject* parent)
    : QObject(parent),
      file_(file),
      interaction_(clientOf(file, device)),
      explaining_(clientOf(file, device)),
      auditing_(clientOf(file, device)),
      training_(clientOf(file, device)),
      records_(clientOf(file, device)),
      files_(clientOf(file, device)) {
    models_ = modelKeys({});
    for (Worker* patient : {&training_, &auditing_}) {
        // On Linux this is for the one thread and those that it starts, so the window is served before them.
        patient->add(this, {.work = [](JobContext&) {
                         std::ignore = nice(5);
                         return Delivery();
                     }});
    }
    connect(this, &OpenWorkspace::datasetChanged, this, [this] {
        const auto remeasure = [this](JobContext& job) {
            const auto device = [&] { return job.client.device(); };
            return remeasureOutdated(job.client.workspace(), device, job.progress) ? Delivery([this] { refresh(); })
                                                                                   : Delivery();
        };
        auditing_.add(&poller_, {.work = remeasure, .failed = [this](const QString& why) { emit troubled(why); }});
    });
    poller_.setInterval(1000);
    connect(&poller_, &QTimer::timeout, this, &OpenWorkspace::poll);
    connect(&poller_, &QTimer::timeout, this, &OpenWorkspace::checkFiles);
    records_.ask(
        this,
        [file, ifAbsent](JobContext& job) {
            if (ifAbsent == IfAbsent::Create) {
                Workspace::openOrCreate(file);
            }
            return std::pair(read(job.client.workspace()), loadSession(job.client.workspace()));
        },
        [this](std::pair<Contents, std::optional<Session>> found) {
            adopt(std::move(found.first));
            session_ = std::move(found.second);
            poller_.start();
            findDevices();
            emit opened();
        },
        [this](const QString& message) { emit failed(message); });
}

OpenWorkspace::~OpenWorkspace() {
    // All are told to stop before any is waited for.
    closeWorkers();
    std::ranges::for_each(recommenders_, connected::stop);
}

const Run* OpenWorkspace::connectedModel(std::string_view name) const {
    const auto found = std::ranges::find(recommenders_, name, &Run::model);
    return found == recommenders_.end() || found->origin != Origin::Connected ? nullptr : &*found;
}

void OpenWorkspace::startModel(const Run& connected, QObject* owner, Failure failed) {
    const auto work = [this, connected](JobContext& job) -> Delivery {
        job.client.started(connected, job.progress);
        return [this] { refresh(); };
    };
    explaining_.add(owner, {.work = work, .failed = std::move(failed)});
}

const Run* OpenWorkspace::activeRun(std::string_view model) const {
    const auto found = std::ranges::find_if(recommenders_, [&](const Run& run) {
        return run.active && run.bestEpoch > 0 && run.model == model &&
               (run.origin != Origin::Connected || started_.contains(run.connection));
    });
    return found == recommenders_.end() ? nullptr : &*found;
}

void OpenWorkspace::setActiveRun(RunId run) {
    const auto work = [this, run](JobContext& job) -> Delivery {
        job.client.workspace().setActiveRun(run);
        return [this] { refresh(); };
    };
    records_.add(this, {.work = work, .failed = [this](const QString& message) { emit troubled(message); }});
}

void OpenWorkspace::saveSession(const Session& session) {
    if (session == session_) {
        return;
    }
    session_ = session;
    saver_.save("session " + session.name, [session, erasures = erasures_](Workspace& workspace) {
        if (erasures) {
            store::writeSession(workspace, storedFormOf(session), erasures);
        }
    });
}

void OpenWorkspace::refresh() {
    version_.reset();
    poll();
}

void OpenWorkspace::closeLater() {
    for (const Worker* worker : workers()) {
        ++closingWorkers_;
        connect(worker, &Worker::closed, this, [this] {
            if (--closingWorkers_ == 0) {
                deleteLater();
            }
        });
    }
    closeWorkers();
}

bool OpenWorkspace::isIdle() {
    return std::ranges::all_of(workers(), &Worker::isIdle);
}

std::array<Worker*, 6> OpenWorkspace::workers() {
    return {&interaction_, &explaining_, &auditing_, &training_, &records_, &files_};
}

void OpenWorkspace::closeWorkers() {
    poller_.stop();
    saver_.retry();
    for (Worker* worker : workers()) {
        worker->close();
    }
}

OpenWorkspace::Contents OpenWorkspace::read(const Workspace& workspace) {
    // The version comes first, so that a commit in between is seen again rather than missed.
    return {.version = workspace.dataVersion(),
            .dataset = workspace.summary(),
            .recommenders = workspace.recommenders(),
            .other = store::otherSystem(workspace),
            .erasures = store::erasureCount(workspace)};
}

void OpenWorkspace::adopt(Contents contents) {
    version_ = contents.version;
    if (erasures_.value_or(contents.erasures) != contents.erasures) {
        emit readerErased();
        return;
    }
    erasures_ = contents.erasures;
    const auto progressOf = [](const Run& run) {
        return std::tuple(run.id, run.state, run.epochs, run.bestEpoch, run.active, run.pinned, run.name,
                          run.test.value_or(Metrics()).mrr);
    };
    std::set<std::string> started;
    for (const Run& run : contents.recommenders) {
        if (run.origin == Origin::Connected && connected::isReady(run)) {
            started.insert(run.connection);
        }
    }
    const bool sameRuns = std::exchange(started_, started) == started &&
                          std::ranges::equal(recommenders_, contents.recommenders, {}, progressOf, progressOf);
    runs_ = recommenders_ = std::move(contents.recommenders);
    std::erase_if(runs_, [](const Run& run) { return !run.isOwn(); });
    if (const std::vector<std::string> former = std::exchange(models_, modelKeys(recommenders_)); former != models_) {
        emit modelsChanged();
    }
    const OtherSystem before = std::exchange(other_, std::move(contents.other)).value_or(OtherSystem());
    const OtherSystem now = other_.value_or(OtherSystem());
    if (contents.dataset &&
        (!dataset_ || extentOf(*dataset_) != extentOf(*contents.dataset) ||
         dataset_->articles != contents.dataset->articles || dataset_->names != contents.dataset->names)) {
        dataset_ = std::move(contents.dataset);
        useValueNames(dataset_->names);
        marks_ = marksFor(*dataset_);
        emit datasetChanged();
    }
    if (!sameRuns) {
        emit runsChanged();
    }
    if (before.id != now.id) {
        measuring_.clear();
        auditing_.retire(this);
        emit otherSystemChanged();
    }
    const auto epochOf = &OtherSystem::Measured::bestEpoch;
    if (before.id != now.id || !std::ranges::equal(before.agreements, now.agreements, {}, epochOf, epochOf)) {
        emit agreementsChanged();
    }
    measureAgreements();
}

void OpenWorkspace::measureAgreements() {
    for (const Run& run : recommenders_) {
        if (!other_ || run.origin == Origin::Baseline || !connected::isReady(run) || run.bestEpoch == 0 ||
            run.state == RunState::Training || other_->agreementWith(run) ||
            !measuring_.emplace(run.id, run.bestEpoch).second) {
            continue;
        }
        const auto work = [this, system = *other_, id = run.id](JobContext& job) -> Delivery {
            recordAgreement(job.client.workspace(), system, id, job.client.device(), job.progress);
            return [this] { refresh(); };
        };
        auditing_.add(this, {.work = work, .failed = [this](const QString& message) { emit troubled(message); }});
    }
}

void OpenWorkspace::poll() {
    records_.ask(
        &poller_,
        [known = version_](JobContext& job) {
            const auto& workspace = job.client.workspace();
            return workspace.dataVersion() == known ? std::nullopt : std::optional(read(workspace));
        },
        [this](std::optional<Contents> contents) {
            if (contents) {
                adopt(std::move(*contents));
            }
        });
}

void OpenWorkspace::checkFiles() {
    if (std::exchange(checkingFiles_, true)) {
        return;
    }
    const auto work = [this](JobContext& job) -> Delivery {
        Workspace& workspace = job.client.workspace();
        const auto saved = workspace.rescue();
        if (!saved) {
            return [this] { checkingFiles_ = false; };
        }
        if (*saved != workspace.file()) {
            workspace = Workspace::open(*saved); // Changes that are still waiting go there.
        }
        return [this, saved] { emit rescued(*saved); };
    };
    const auto failed = [this](const QString& message) {
        checkingFiles_ = false;
        emit troubled(tr("The workspace’s files were removed or replaced while it was open. %1").arg(message));
    };
    records_.add(this, {.work = work, .failed = failed});
}

void OpenWorkspace::findDevices() {
    // On the training worker, so that loading CUDA does not hold up the first impression.
    training_.ask(
        this,
        [](JobContext& job) {
            const Device inUse = job.client.device();
            std::vector<NamedDevice> found;
            for (const Device device : availableDevices()) {
                found.insert(device == inUse ? found.begin() : found.end(),
                             {device, viz::fromUtf8(describeDevice(device))});
            }
            return std::pair(found, viz::fromUtf8(api::unusedGpuNote(job.client)));
        },
        [this](std::pair<std::vector<NamedDevice>, QString> found) {
            devices_ = std::move(found.first);
            emit devicesFound();
            if (!found.second.isEmpty()) {
                emit troubled(found.second);
            }
        },
        [this](const QString& message) { emit troubled(message); });
}

} // namespace newsglass::ui
