#pragma once

#include "core/models/gazrec/gazrec_findings.h"
#include "ui/jobs/steps.h"

namespace newsglass::ui {

/// Works out a run's findings in the background. It does one short slice at a time, so other jobs hardly wait.
class GazrecStudy : public QObject {
    Q_OBJECT

public:
    /// In the order in which they are taken up.
    enum class Part { Maps, ReaderTsne, ArticleTsne, Cases };

    struct Status {
        double done = 0;
        bool stopped = false; ///< By the user, or by a failure.
        QString failure;
    };

    GazrecStudy(Worker& worker, QObject* parent);

    static Part tsneOf(MapSide side) { return side == MapSide::Readers ? Part::ReaderTsne : Part::ArticleTsne; }

    const GazrecFindings& findings() const { return findings_; }
    /// Starts again from these, unless they are about the same weights as the present ones.
    void adopt(const Run& run, GazrecFindings findings);
    /// A t-SNE layout is made only while it is wanted.
    void wantTsne(std::optional<MapSide> side);
    /// It starts paused.
    void setPaused(bool paused);

    const Status& status(Part part) const { return parts_.at(static_cast<std::size_t>(part)).status; }
    /// What was done so far is kept.
    void stop(Part part);
    void resume(Part part);

signals:
    /// A status has changed, or the cases have come.
    void progressed();
    /// The maps have changed, or the run's weights have.
    void outdated();

private:
    struct Work {
        Status status;
        std::shared_ptr<GazrecTask> task; ///< Only the worker touches what it holds.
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
    bool overtaken_ = false; ///< The worker has newer weights than the findings.
};

} // namespace newsglass::ui
