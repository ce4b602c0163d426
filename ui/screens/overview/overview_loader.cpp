#include "ui/screens/overview/overview_loader.h"

#include "core/analysis/overview/overview_store.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {

using overview::Contender;

const overview::Standing* Survey::find(std::string_view key) const {
    const auto found = std::ranges::find_if(standings, [&](const auto& each) { return each->contender.key == key; });
    return found == standings.end() ? nullptr : found->get();
}

void Surveyor::follow(const std::string& split, std::vector<std::string> first) {
    first_ = std::move(first);
    contenders_ = overview::contendersOf(workbench_.runs(), workbench_.otherSystem(), split);
    if (std::exchange(split_, split) != split) {
        stop();
        survey_ = {.filters = survey_.filters};
        resume();
        emit outdated();
    } else if (std::erase_if(survey_.standings, [&](const auto& each) { return isOutdated(each->contender); }) > 0) {
        emit outdated();
    }
    advance();
}

bool Surveyor::isOutdated(const Contender& contender) const {
    const auto present = std::ranges::find(contenders_, contender.key, &Contender::key);
    return present == contenders_.end() || contender.version < present->version || contender.detail != present->detail;
}

void Surveyor::stop() {
    workbench_.auditing().retire(this);
    running_.reset();
    stopped_ = true;
    emit progressed();
}

void Surveyor::resume() {
    if (!failed_.empty()) {
        // The data may be what has changed.
        stop();
        survey_ = {.filters = survey_.filters};
    }
    stopped_ = false;
    failed_.clear();
    failure_.clear();
    advance();
}

void Surveyor::readFilters() {
    const auto work = [this](JobContext& job) -> Delivery {
        return [this, filters = store::savedFilters(job.bench.workspace())] {
            if (filters != survey_.filters) {
                survey_.filters = filters;
                emit changed();
            }
        };
    };
    workbench_.records().add(this, {.work = work});
}

void Surveyor::saveFilter(const overview::SavedFilter& filter) {
    const auto work = [filter](JobContext& job) {
        store::saveFilter(job.bench.workspace(), filter);
        return Delivery();
    };
    const auto fail = [this](const QString& message) { emit workbench_.troubled(message); };
    workbench_.records().add(this, {.work = work, .failed = fail, .outlastsClosing = true});
    readFilters();
}

std::optional<Activity> Surveyor::activity() {
    if (!running_) {
        return {};
    }
    return Activity{running_->title, running_->fraction, [this] {
                        stop();
                        emit changed();
                    }};
}

void Surveyor::advance() {
    if (running_ || stopped_ || failed_.contains({})) {
        return;
    }
    if (!survey_.log) {
        start(tr("Reading the %1 split").arg(viz::fromUtf8(split_)), {}, [this, split = split_](JobContext& job) {
            const auto log = std::make_shared<const overview::LogTable>(
                overview::readLogTable(job.bench.workspace(), split, job.progress));
            return [this, log] { survey_.log = log; };
        });
        return;
    }
    std::vector<Contender> lacking = contenders_;
    std::erase_if(lacking, [&](const Contender& each) { return survey_.find(each.key) || failed_.contains(each.key); });
    if (lacking.empty()) {
        return;
    }
    const Contender next = std::ranges::min(
        lacking, {}, [&](const Contender& each) { return std::ranges::find(first_, each.key) - first_.begin(); });
    start(tr("Scoring %1").arg(viz::fromUtf8(next.title())), next.key,
          [this, next, log = survey_.log](JobContext& job) {
              const auto standing = std::make_shared<const overview::Standing>(
                  overview::standingOf(job.bench.workspace(), *log, next, job.bench.device(), job.progress));
              return [this, standing] { adopt(standing); };
          });
}

void Surveyor::start(const QString& title, const std::string& key, std::function<Delivery(JobContext&)> work) {
    const auto goOn = [this] {
        running_.reset();
        advance();
        emit progressed();
        emit changed();
    };
    Job job;
    job.work = [goOn, work = std::move(work)](JobContext& context) -> Delivery {
        return [goOn, take = work(context)] {
            take();
            goOn();
        };
    };
    job.failed = [this, goOn, title, key](const QString& message) {
        failed_.insert(key);
        failure_ = tr("%1 failed. %2").arg(title, message);
        goOn();
    };
    job.progressed = [this](const QString& /*stage*/, double fraction) {
        running_->fraction = fraction;
        emit progressed();
    };
    running_ = Activity{title};
    workbench_.auditing().add(this, std::move(job));
    emit progressed();
}

void Surveyor::adopt(const std::shared_ptr<const overview::Standing>& standing) {
    if (!isOutdated(standing->contender)) {
        survey_.standings.push_back(standing);
        std::ranges::sort(survey_.standings, {}, [&](const auto& each) {
            return std::ranges::find(contenders_, each->contender.key, &Contender::key) - contenders_.begin();
        });
    }
}

} // namespace newsglass::ui
