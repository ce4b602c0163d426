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
    int localRank = 0; ///< Among those on this host.
    std::string host;  ///< Where they meet.
    int port = 0;
    bool hosted = false; ///< The launcher serves that address. Otherwise rank 0 does.

    /// From the variables that torchrun sets; one process alone where there are none. Throws UsageError for bad ones.
    static Placement fromEnvironment();
};

/// The link between those processes: PyTorch's c10d, over NCCL on GPUs and Gloo on CPUs.
/// All of them must make the same calls in the same order. A call throws Error once another process has gone.
class ProcessGroup {
public:
    /// Waits for all the others.
    ProcessGroup(const Placement& placement, Device device);
    ~ProcessGroup();
    ProcessGroup(const ProcessGroup&) = delete;
    ProcessGroup& operator=(const ProcessGroup&) = delete;

    int rank() const { return rank_; }
    int size() const { return size_; }

    /// Each gets the sum of all.
    void sum(const at::Tensor& values) const;
    /// Each gets the leader's.
    void share(const at::Tensor& values) const;
    std::string share(const std::string& text) const;
    /// Whether it holds for every process.
    bool all(bool holds) const;

private:
    struct Links;

    int rank_;
    int size_;
    std::unique_ptr<Links> links_;
};

} // namespace newsglass
