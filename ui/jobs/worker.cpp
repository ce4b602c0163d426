#include "ui/jobs/worker.h"

namespace newsglass::ui {

Worker::Worker(const std::filesystem::path& file, std::optional<Device> device)
    : Worker(std::make_shared<Bench>(file, device)) {}

int Worker::add(QObject* owner, Job job) {
    auto work = [&bench = bench_, work = std::move(job.work)](Context& context) {
        JobContext withBench{bench, context.progress, context.deliver};
        return work(withBench);
    };
    return JobThread::add(owner, {std::move(work), std::move(job.failed), std::move(job.cancelled),
                                  std::move(job.progressed), job.outlastsClosing});
}

int Worker::replace(QObject* owner, Job job) {
    retire(owner);
    return add(owner, std::move(job));
}

} // namespace newsglass::ui
