#pragma once

#include "ui/jobs/activity.h"
#include "ui/jobs/worker.h"
#include "ui/views/internals/inspection.h"

namespace newsglass::ui {

struct ScanRequest {
    Run run;
    std::vector<Intervention> interventions; ///< The interventions on its model.
    std::optional<Counterpart> counterpart;
    std::string split;
    int sample = 0;

    /// Whether both ask the same, though perhaps of different epochs.
    bool isLike(const ScanRequest& other) const;
};

struct ScanResult {
    Scan own;
    std::optional<Scan> other;
};

/// Runs one scan at a time, apart from any widget, and keeps the latest.
class Scanner : public QObject {
    Q_OBJECT
public:
    enum class State { Idle, Running, Done, Cancelled, Failed };

    explicit Scanner(Worker& worker) : worker_(worker) {}

    /// Starts a scan, unless it is the one under way, cancelled or failed, or is done for the same weights.
    void want(const ScanRequest& request);
    void start(const ScanRequest& request);
    void cancel();

    State state() const { return state_; }
    const ScanRequest& request() const { return request_; }
    /// The scan's result, valid once it is done.
    const ScanResult& result() const { return result_; }
    const QString& failure() const { return failure_; }
    /// The share that is done; nothing while it waits for the worker or loads the run.
    std::optional<double> fraction() const { return fraction_; }
    std::optional<Activity> activity();

signals:
    void changed();
    void progressed();

private:
    void setState(State state);

    Worker& worker_;
    State state_ = State::Idle;
    ScanRequest request_;
    ScanResult result_;
    QString failure_;
    std::optional<double> fraction_;
};

} // namespace newsglass::ui
