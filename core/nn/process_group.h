#pragma once

#include "core/nn/device.h"

#include <memory>
#include <string>
#include <vector>

namespace at {
class Tensor;
}

namespace newsglass {

/// This process's place among those that train one run together.
struct Placement {
    int rank = 0; ///< Rank 0 leads: it alone validates and writes to the workspace.
    int size = 1;
    int localRank = 0; ///< The rank among the processes on this host.
    std::string host;  ///< The host at which the processes meet.
    int port = 0;
    bool hosted = false; ///< The launcher serves that address. Otherwise rank 0 does.

    /// Reads the variables that torchrun sets; one process alone without them. Throws UsageError for bad ones.
    static Placement fromEnvironment();
};

/// The link between a run's training processes: PyTorch's c10d, over NCCL on GPUs and Gloo on CPUs. All of them must
/// make the same calls in the same order. A call throws Error once another process has gone.
class ProcessGroup {
public:
    /// Joins the group, and waits for all the other processes.
    ProcessGroup(const Placement& placement, Device device);
    ~ProcessGroup();
    ProcessGroup(const ProcessGroup&) = delete;
    ProcessGroup& operator=(const ProcessGroup&) = delete;

    int rank() const { return rank_; }
    int size() const { return size_; }

    /// All-reduce: each process gets the sum of all.
    void sum(const at::Tensor& values) const;
    /// Broadcast: each process gets the leader's values.
    void share(const at::Tensor& values) const;
    std::string share(const std::string& text) const;
    /// Whether `holds` is true in every process.
    bool all(bool holds) const;

private:
    struct Links;

    int rank_;
    int size_;
    std::unique_ptr<Links> links_;
};

} // namespace newsglass
