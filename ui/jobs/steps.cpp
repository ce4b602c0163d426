#include "ui/jobs/steps.h"

namespace newsglass::ui {

void Steps::goOn() {
    std::optional<Job> job = underWay_ ? std::nullopt : next_();
    if (!job) {
        return;
    }
    const auto end = [this, restarts = restarts_](const Delivery& delivery) {
        if (delivery) {
            delivery();
        }
        // After a restart from within the delivery, what is under way is another step.
        underWay_ = underWay_ && restarts != restarts_;
        goOn();
        emit stepped();
    };
    job->work = jobOf(std::move(job->work), end).work;
    job->failed = [end, failed = std::move(job->failed)](const QString& message) { end([&] { failed(message); }); };
    underWay_ = true;
    worker_.add(this, std::move(*job));
}

void Steps::restart() {
    worker_.retire(this);
    ++restarts_;
    underWay_ = false;
    goOn();
}

} // namespace newsglass::ui
