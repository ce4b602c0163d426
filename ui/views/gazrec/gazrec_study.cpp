#include "ui/views/gazrec/gazrec_study.h"

namespace newsglass::ui {
namespace {

using Part = GazrecStudy::Part;

constexpr std::chrono::milliseconds sliceLength(12);

std::unique_ptr<GazrecTask> taskFor(Part part) {
    if (part == Part::Maps) {
        return mappingTask();
    }
    return part == Part::Cases ? casesTask()
                               : tsneTask(part == Part::ReaderTsne ? MapSide::Readers : MapSide::Articles);
}

} // namespace

GazrecStudy::GazrecStudy(Worker& worker, QObject* parent)
    : QObject(parent), steps_(worker, this, [this] { return nextSlice(); }) {}

void GazrecStudy::adopt(const Run& run, GazrecFindings findings) {
    run_ = run;
    overtaken_ = false;
    if (findings.basis != findings_.basis) {
        findings_ = std::move(findings);
        parts_ = {};
    }
}

void GazrecStudy::wantTsne(std::optional<MapSide> side) {
    tsneWanted_ = side;
    steps_.goOn();
}

void GazrecStudy::setPaused(bool paused) {
    paused_ = paused;
    steps_.goOn();
}

void GazrecStudy::stop(Part part) {
    work(part).status.stopped = true;
    emit progressed();
}

void GazrecStudy::resume(Part part) {
    work(part).status = {.done = status(part).done};
    emit progressed();
    steps_.goOn();
}

std::optional<Part> GazrecStudy::nextPart() const {
    if (paused_ || overtaken_ || findings_.basis.run == 0) {
        return std::nullopt;
    }
    if (!findings_.maps && !status(Part::Maps).stopped) {
        return Part::Maps;
    }
    if (findings_.maps && tsneWanted_ && !status(tsneOf(*tsneWanted_)).stopped) {
        if (const GazrecMap& map = (*findings_.maps)[*tsneWanted_]; !map.onTsne && !map.members.empty()) {
            return tsneOf(*tsneWanted_);
        }
    }
    return findings_.cases || status(Part::Cases).stopped ? std::nullopt : std::optional(Part::Cases);
}

std::optional<Job> GazrecStudy::nextSlice() {
    const std::optional<Part> next = nextPart();
    if (!next) {
        return {};
    }
    auto& task = work(*next).task;
    if (!task) {
        task = taskFor(*next);
    }
    const auto slice = [this, part = *next, task, run = run_, known = findings_](JobContext& job) -> Delivery {
        TrainedRecommender& gazrec = job.client.trained(run);
        GazrecFindings findings = known;
        std::optional<double> done;
        // Training may have moved on since the last slice.
        if (basisOf(gazrec, job.client.workspace()) == known.basis) {
            done = task->advance({gazrec, job.client.workspace(), findings}, job.progress, sliceLength);
        }
        return [=, this] { receive(part, done, findings); };
    };
    const auto failed = [this, part = *next, basis = findings_.basis](const QString& message) {
        if (basis == findings_.basis) {
            work(part) = {.status = {.stopped = true, .failure = message}};
            emit progressed();
        }
    };
    return Job{slice, failed};
}

void GazrecStudy::receive(Part part, std::optional<double> done, GazrecFindings findings) {
    // Without its task, the slice is from before the findings were last replaced.
    if (findings.basis == findings_.basis && work(part).task) {
        const bool newMaps = findings.maps != findings_.maps;
        findings_ = std::move(findings);
        overtaken_ = !done;
        work(part).status.done = done.value_or(0);
        if (done == 1) {
            work(part).task.reset();
        }
        emit progressed();
        if (newMaps || overtaken_) {
            emit outdated();
        }
    }
}

} // namespace newsglass::ui
