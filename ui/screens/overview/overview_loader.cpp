#include "ui/screens/overview/overview_loader.h"

#include "core/analysis/overview/overview_store.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {

using overview::RecommenderId;

const overview::SplitResults* Survey::find(std::string_view key) const {
    const auto found =
        std::ranges::find_if(splitResults, [&](const auto& each) { return each->recommenderId.key == key; });
    return found == splitResults.end() ? nullptr : found->get();
}

OverviewLoader::OverviewLoader(OpenWorkspace& openWorkspace, QObject* parent)
    : QObject(parent),
      openWorkspace_(openWorkspace),
      steps_(openWorkspace.auditing(), this, [this] { return nextStep(); }) {
    connect(&steps_, &Steps::stepped, this, &OverviewLoader::progressed);
    connect(&steps_, &Steps::stepped, this, &OverviewLoader::changed);
}

void OverviewLoader::follow(const std::string& split, std::vector<std::string> first) {
    first_ = std::move(first);
    recommenderIds_ = overview::recommenderIdsOf(openWorkspace_.recommenders(), openWorkspace_.otherSystem(), split);
    if (std::exchange(split_, split) != split) {
        stop();
        survey_ = {.filters = survey_.filters};
        resume();
        emit outdated();
    } else if (std::erase_if(survey_.splitResults, [&](const auto& each) { return isOutdated(each->recommenderId); }) >
               0) {
        emit outdated();
    }
    steps_.goOn();
    emit progressed();
}

bool OverviewLoader::isOutdated(const RecommenderId& recommenderId) const {
    const auto present = std::ranges::find(recommenderIds_, recommenderId.key, &RecommenderId::key);
    return present == recommenderIds_.end() || recommenderId.version < present->version ||
           recommenderId.detail != present->detail;
}

void OverviewLoader::stop() {
    stopped_ = true;
    steps_.restart();
    emit progressed();
}

void OverviewLoader::resume() {
    if (!failed_.empty()) {
        // The data may be what has changed.
        stop();
        survey_ = {.filters = survey_.filters};
    }
    stopped_ = false;
    failed_.clear();
    failure_.clear();
    steps_.goOn();
    emit progressed();
}

void OverviewLoader::readFilters() {
    const auto work = [this](JobContext& job) -> Delivery {
        return [this, filters = store::savedFilters(job.client.workspace())] {
            if (filters != survey_.filters) {
                survey_.filters = filters;
                emit changed();
            }
        };
    };
    openWorkspace_.records().add(this, {.work = work});
}

void OverviewLoader::saveFilter(const overview::SavedFilter& filter) {
    const auto work = [filter, erasures = openWorkspace_.erasures()](JobContext& job) {
        store::saveFilter(job.client.workspace(), filter, erasures);
        return Delivery();
    };
    const auto fail = [this](const QString& message) { emit openWorkspace_.troubled(message); };
    openWorkspace_.records().add(this, {.work = work, .failed = fail, .outlastsClosing = true});
    readFilters();
}

std::optional<Activity> OverviewLoader::activity() {
    if (!running_) {
        return {};
    }
    return Activity{running_->title, running_->fraction, [this] {
                        stop();
                        emit changed();
                    }};
}

std::optional<Job> OverviewLoader::nextStep() {
    running_.reset();
    if (stopped_ || failed_.contains({})) {
        return {};
    }
    if (!survey_.log) {
        return step(tr("Reading the %1 split").arg(viz::fromUtf8(split_)), {}, [this, split = split_](JobContext& job) {
            const auto log = std::make_shared<const overview::LogTable>(
                overview::readLogTable(job.client.workspace(), split, job.progress));
            return [this, log] { survey_.log = log; };
        });
    }
    std::vector<RecommenderId> lacking = recommenderIds_;
    std::erase_if(lacking,
                  [&](const RecommenderId& each) { return survey_.find(each.key) || failed_.contains(each.key); });
    if (lacking.empty()) {
        return {};
    }
    const RecommenderId next = std::ranges::min(
        lacking, {}, [&](const RecommenderId& each) { return std::ranges::find(first_, each.key) - first_.begin(); });
    return step(
        tr("Scoring %1").arg(viz::fromUtf8(next.title())), next.key, [this, next, log = survey_.log](JobContext& job) {
            const auto results = std::make_shared<const overview::SplitResults>(
                overview::splitResultsOf(job.client.workspace(), *log, next, job.client.device(), job.progress));
            return [this, results] { adopt(results); };
        });
}

Job OverviewLoader::step(const QString& title, const std::string& key, std::function<Delivery(JobContext&)> work) {
    Job job{std::move(work)};
    job.failed = [this, title, key](const QString& message) {
        failed_.insert(key);
        failure_ = tr("%1 failed. %2").arg(title, message);
    };
    job.progressed = [this](const QString& /*stage*/, double fraction) {
        running_->fraction = fraction;
        emit progressed();
    };
    running_ = Activity{title};
    return job;
}

void OverviewLoader::adopt(const std::shared_ptr<const overview::SplitResults>& results) {
    if (!isOutdated(results->recommenderId)) {
        survey_.splitResults.push_back(results);
        std::ranges::sort(survey_.splitResults, {}, [&](const auto& each) {
            return std::ranges::find(recommenderIds_, each->recommenderId.key, &RecommenderId::key) -
                   recommenderIds_.begin();
        });
    }
}

} // namespace newsglass::ui
