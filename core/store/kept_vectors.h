#pragma once

#include "core/store/safetensors.h"
#include "core/values/run.h"

#include <filesystem>

namespace newsglass::store {

/// Article vectors that take long to work out, and so are stored with their run, batch by batch. Nothing is lost when a
/// batch cannot be written or read. It opens a connection of its own each time.
class KeptVectors {
public:
    /// Keeps nothing.
    KeptVectors() = default;
    KeptVectors(std::filesystem::path file, RunId run, std::string name)
        : file_(std::move(file)), run_(run), prefix_("vectors/" + std::move(name) + "/") {}

    std::vector<NamedArrays> recall() const;
    /// Stores a batch, unless the workspace is busy.
    void keep(const NamedArrays& batch) const;

private:
    std::filesystem::path file_;
    RunId run_ = 0;
    std::string prefix_;
};

} // namespace newsglass::store
