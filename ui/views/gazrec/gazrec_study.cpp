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

GazrecStudy::GazrecStudy(decltype(ViewContext::submit) submit, QObject* parent)
    : QObject(parent), submit_(std::move(submit)) {}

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
    goOn();
}

void GazrecStudy::setPaused(bool paused) {
    paused_ = paused;
    goOn();
}

void GazrecStudy::stop(Part part) {
    work(part).status.stopped = true;
    emit progressed();
}

void GazrecStudy::resume(Part part) {
    work(part).status = {.done = status(part).done};
    emit progressed();
    goOn();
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

// Without a window a job runs and delivers as it is submitted. The loop then takes up the next, instead of the stack.
void GazrecStudy::goOn() {
    if (std::exchange(submitting_, true)) {
        return;
    }
    while (!sliceUnderWay_ && nextPart()) {
        submitSlice(*nextPart());
    }
    submitting_ = false;
}

void GazrecStudy::submitSlice(Part part) {
    auto& task = work(part).task;
    if (!task) {
        task = taskFor(part);
    }
    ModelJob job{.run = run_};
    job.work = [this, part, task, known = findings_](TrainedRecommender& gazrec, const Workspace& workspace,
                                                     const Progress& progress) -> ModelJob::Delivery {
        GazrecFindings findings = known;
        std::optional<double> done;
        // Training may have moved on since the last slice.
        if (basisOf(gazrec, workspace) == known.basis) {
            done = task->advance({gazrec, workspace, findings}, progress, sliceLength);
        }
        return [=, this] { receive(part, done, findings); };
    };
    job.failed = [this, part, basis = findings_.basis](const QString& message) {
        sliceUnderWay_ = false;
        if (basis == findings_.basis) {
            work(part) = {.status = {.stopped = true, .failure = message}};
            emit progressed();
        }
        goOn();
    };
    sliceUnderWay_ = true;
    submit_(this, std::move(job));
}

void GazrecStudy::receive(Part part, std::optional<double> done, GazrecFindings findings) {
    sliceUnderWay_ = false;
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
    goOn();
}

} // namespace newsglass::ui
