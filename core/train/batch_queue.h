#pragma once

#include "core/models/model.h"

#include <condition_variable>
#include <deque>
#include <thread>

namespace newsglass {

/// Makes batches on a thread of its own, a few ahead of the steps that use them.
class BatchQueue {
public:
    /// Starts calling `make` for 0 to `count` − 1, in order.
    BatchQueue(std::size_t count, std::function<Batch(std::size_t)> make);

    /// The next batch. Call it at most `count` times. Rethrows what `make` threw.
    Batch next();

private:
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<Batch> ready_;
    std::exception_ptr failure_;
    std::jthread maker_;
};

} // namespace newsglass
