#include "ui/jobs/worker.h"

namespace newsglass::ui {

Worker::Worker(const std::filesystem::path& file, std::optional<Device> device)
    : Worker(std::make_shared<api::Client>(file, device ? deviceName(*device) : "auto")) {}

int Worker::add(QObject* owner, Job job) {
    auto work = [&client = client_, work = std::move(job.work)](Context& context) {
        JobContext withClient{client, context.progress, context.deliver};
        return work(withClient);
    };
    return JobThread::add(owner, {std::move(work), std::move(job.failed), std::move(job.cancelled),
                                  std::move(job.progressed), job.outlastsClosing});
}

int Worker::replace(QObject* owner, Job job) {
    retire(owner);
    return add(owner, std::move(job));
}

} // namespace newsglass::ui
