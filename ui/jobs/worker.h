#pragma once

#include "core/api/client.h"
#include "ui/jobs/job_thread.h"

namespace newsglass::ui {

struct JobContext {
    api::Client& client;
    Progress progress;
    /// Sends a partial result ahead of the final one.
    std::function<void(Delivery)> deliver;
};

using Job = JobWith<JobContext>;

/// A thread whose jobs share a api::Client. Torch's thread pool and grad mode are per thread, so it pays to keep one.
class Worker : public JobThread {
public:
    Worker(const std::filesystem::path& file, std::optional<Device> device);

    int add(QObject* owner, Job job);
    /// Likewise, after retiring the owner's earlier jobs.
    int replace(QObject* owner, Job job);

    /// Replaces the owner's jobs with `compute(JobContext&)`, whose result goes to `receive`.
    template <class Compute, class Receive>
    void ask(QObject* owner, Compute compute, Receive receive, Failure failed = {}) {
        Job request;
        request.failed = std::move(failed);
        request.work = [compute = std::move(compute), receive = std::move(receive)](JobContext& job) -> Delivery {
            return [receive, result = compute(job)]() mutable { receive(std::move(result)); };
        };
        replace(owner, std::move(request));
    }

private:
    explicit Worker(const std::shared_ptr<api::Client>& client) : JobThread(client), client_(*client) {}

    api::Client& client_; ///< The thread owns it.
};

} // namespace newsglass::ui
