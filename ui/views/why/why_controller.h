#pragma once

#include "core/explain/explain.h"
#include "ui/jobs/steps.h"
#include "ui/views/why/why_request.h"

namespace newsglass::ui {

/// The work behind the Why tab, apart from any widget. It runs one job at a time, the most wanted first: the
/// explanation, then what was asked for since (another target, another click's words, new seeds), then each other
/// model's themes.
class WhyController : public QObject {
    Q_OBJECT
public:
    /// One model's answer to the same question.
    struct Peer {
        std::string model;
        std::optional<Run> run; ///< The model's run; nothing while it is not trained.
        std::optional<ThemeEffects> effects;
        QString failure;
    };

    WhyController(Worker& worker, const std::vector<std::string>& compared, QObject* parent);

    void ask(WhyRequest asked);
    /// Drops the question.
    void stop();
    /// Pauses or resumes, so that no model runs while nobody is looking. What is missing is taken up afterwards.
    void setPaused(bool paused);
    /// Sets the active runs, of any models.
    void setRuns(const std::vector<Run>& runs);
    void setComparing(bool comparing);
    void setTarget(Target target);
    /// Asks for the words of this click too.
    void setClick(const std::string& article);
    /// Sets the other seeds of the explained run, so that new ones are asked.
    void setSeeds(std::vector<RunId> seeds);

    Target target() const { return target_.value_or(request_.usualTarget()); }
    /// The explanation so far; nothing before the first stage.
    const std::optional<Explanation>& explanation() const { return explanation_; }
    /// An answer for each model that is compared.
    const std::vector<Peer>& peers() const { return peers_; }

signals:
    void explained();
    void compared();
    void failed(const QString& message);

private:
    bool isExplained() const { return explanation_ && explanation_->complete; }
    bool lacksCounterfactual() const;
    /// The selected click, if the explanation lacks its words; else null.
    ArticleRef clickWithoutWords() const;
    void restartComparison();
    std::optional<Job> nextStep();
    Job explanationJob();
    Job counterfactualJob();
    Job wordsJob(const ArticleRef& click);
    Job seedsJob();
    Job comparisonJob(std::size_t place);
    void adopt(Explanation explanation);

    Steps steps_;
    WhyRequest request_;
    std::optional<Target> target_; ///< The one that the user chose.
    std::string click_;
    std::vector<RunId> seeds_;
    std::vector<RunId> seedsAsked_;
    std::optional<Explanation> explanation_;
    std::vector<Peer> peers_;
    bool open_ = false;
    bool paused_ = true;
    bool comparing_ = true;
};

} // namespace newsglass::ui
