#pragma once

#include "core/models/gazrec/gazrec_findings.h"
#include "ui/jobs/steps.h"

namespace newsglass::ui {

/// Works out a run's findings in the background. It does one short slice at a time, so other jobs hardly wait.
class GazrecStudy : public QObject {
    Q_OBJECT

public:
    /// The parts of the study, in the order in which they are taken up.
    enum class Part { Maps, ReaderTsne, ArticleTsne, Cases };

    struct Status {
        double done = 0;
        bool stopped = false; ///< Whether the user or a failure stopped it.
        QString failure;
    };

    GazrecStudy(Worker& worker, QObject* parent);

    static Part tsneOf(MapSide side) { return side == MapSide::Readers ? Part::ReaderTsne : Part::ArticleTsne; }

    const GazrecFindings& findings() const { return findings_; }
    /// Starts again from these findings, unless they are about the same weights as the present ones.
    void adopt(const Run& run, GazrecFindings findings);
    /// Says which side's t-SNE layout is wanted, as one is made only while it is.
    void wantTsne(std::optional<MapSide> side);
    /// Pauses or resumes the study, which starts paused.
    void setPaused(bool paused);

    const Status& status(Part part) const { return parts_.at(static_cast<std::size_t>(part)).status; }
    /// Stops a part, and keeps what was done so far.
    void stop(Part part);
    void resume(Part part);

signals:
    /// Emitted when a status has changed, or the cases have come.
    void progressed();
    /// Emitted when the maps have changed, or the run's weights have.
    void outdated();

private:
    struct Work {
        Status status;
        std::shared_ptr<GazrecTask> task; ///< The part's task; only the worker touches what it holds.
    };

    Work& work(Part part) { return parts_.at(static_cast<std::size_t>(part)); }
    std::optional<Part> nextPart() const;
    std::optional<Job> nextSlice();
    void receive(Part part, std::optional<double> done, GazrecFindings findings);

    Steps steps_;
    Run run_;
    GazrecFindings findings_;
    std::array<Work, 4> parts_;
    std::optional<MapSide> tsneWanted_;
    bool paused_ = true;
    bool overtaken_ = false; ///< Whether the worker has newer weights than the findings.
};

} // namespace newsglass::ui
