#pragma once

#include "core/explain/explain.h"
#include "ui/jobs/worker.h"
#include "ui/views/why/why_request.h"

namespace newsglass::ui {

/// Hands a job to a worker and retires the owner's former one. A job without `work` only does the latter.
using Submit = std::function<void(QObject* owner, Job job)>;

/// A Submit for this worker, which must outlive it.
Submit submitTo(Worker& worker);

/// The work behind the Why tab, apart from any widget. It runs one job at a time, the most wanted first: the
/// explanation, then the counterfactual for another target, then each other model's reasons.
class WhyController : public QObject {
    Q_OBJECT
public:
    /// One model's answer to the same question.
    struct Peer {
        std::string model;
        std::optional<Run> run; ///< Nothing while it is not trained.
        std::optional<ClickEffects> effects;
        QString failure;
    };

    WhyController(Submit submit, QObject* parent);

    void ask(WhyRequest asked);
    /// Drops the question.
    void stop();
    /// No model runs while nobody is looking. What is missing is taken up afterwards.
    void setPaused(bool paused);
    /// The active runs, of any models.
    void setRuns(const std::vector<Run>& runs);
    void setComparing(bool comparing);
    void setTarget(Target target);

    const WhyRequest& asked() const { return request_; }
    Target target() const { return target_; }
    /// Nothing before the first stage.
    const std::optional<Explanation>& explanation() const { return explanation_; }
    /// The five published models.
    const std::vector<Peer>& peers() const { return peers_; }
    /// Nothing more will arrive.
    bool isSettled() const { return open_ && task_ == Task::None && !paused_; }

signals:
    void explained();
    void compared();
    void failed(const QString& message);

private:
    enum class Task { None, Explanation, Counterfactual, Comparison };

    void advance();
    void start(Task task, Job job);
    Job explanationJob();
    Job counterfactualJob();
    Job comparisonJob(std::size_t place);
    void adopt(Explanation explanation);

    Submit submit_;
    WhyRequest request_;
    Target target_;
    std::optional<Explanation> explanation_;
    std::vector<Peer> peers_;
    Task task_ = Task::None;
    bool open_ = false;
    bool paused_ = true;
    bool comparing_ = true;
};

} // namespace newsglass::ui
