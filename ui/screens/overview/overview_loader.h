#pragma once

#include "core/analysis/overview/split_results.h"
#include "ui/jobs/activity.h"
#include "ui/jobs/steps.h"
#include "ui/state/open_workspace.h"

namespace newsglass::ui {

/// All that is known of a split so far. Any thread may read a copy.
struct Survey {
    std::shared_ptr<const overview::LogTable> log;
    std::vector<std::shared_ptr<const overview::SplitResults>> splitResults; ///< One for each recommender, in order.
    std::vector<overview::SavedFilter> filters;

    const overview::SplitResults* find(std::string_view key) const;
};

/// Reads a split, and then recalls or scores each recommender in turn, one background job at a time.
class OverviewLoader : public QObject {
    Q_OBJECT
public:
    OverviewLoader(OpenWorkspace& openWorkspace, QObject* parent);

    /// Takes up the workspace's present runs, dropping what they have outdated. The recommenders `first` go first.
    void follow(const std::string& split, std::vector<std::string> first);
    /// Drops the survey, as the data has changed. `follow` starts it again.
    void forget() { split_.clear(); }
    void stop();
    /// Goes on loading after a stop or a failure.
    void resume();
    void readFilters();
    void saveFilter(const overview::SavedFilter& filter);

    const Survey& survey() const { return survey_; }
    std::optional<Activity> activity();
    bool isStopped() const { return stopped_; }
    /// The message of the latest job that failed; the others go on.
    const QString& failure() const { return failure_; }

signals:
    void changed();
    void progressed();
    /// Emitted when something that was in the survey no longer holds.
    void outdated();

private:
    std::optional<Job> nextStep();
    Job step(const QString& title, const std::string& key, std::function<Delivery(JobContext&)> work);
    void adopt(const std::shared_ptr<const overview::SplitResults>& results);
    bool isOutdated(const overview::RecommenderId& recommenderId) const;

    OpenWorkspace& openWorkspace_;
    Steps steps_;
    Survey survey_;
    std::string split_;
    std::vector<overview::RecommenderId> recommenderIds_;
    std::vector<std::string> first_;
    std::set<std::string> failed_; ///< The keys of the recommenders that failed, or an empty one for the log.
    QString failure_;
    std::optional<Activity> running_;
    bool stopped_ = false;
};

} // namespace newsglass::ui
