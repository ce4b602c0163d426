#pragma once

#include "core/data/import.h"
#include "core/store/workspace.h"
#include "datasets/demo/demo.h"

#include <unistd.h>

namespace newsglass::test {

/// A few of the demo's impressions, in a workspace that is removed again.
class SmallDemo {
public:
    SmallDemo() {
        std::filesystem::create_directory(folder_);
        Dataset dataset = makeDemo();
        dataset.splits.at(0).impressions.resize(30);
        dataset.splits.at(1).impressions.resize(4);
        importDataset(folder_ / "small.newsglass", dataset);
    }
    ~SmallDemo() {
        std::error_code ignored;
        std::filesystem::remove_all(folder_, ignored);
    }
    SmallDemo(const SmallDemo&) = delete;
    SmallDemo& operator=(const SmallDemo&) = delete;

    Workspace open() const { return Workspace::open(folder_ / "small.newsglass"); }

private:
    std::filesystem::path folder_ =
        std::filesystem::temp_directory_path() / ("newsglass-gpu-" + std::to_string(getpid()));
};

} // namespace newsglass::test
