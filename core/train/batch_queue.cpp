#include "core/train/batch_queue.h"

namespace newsglass {
namespace {

constexpr std::size_t ahead = 4;

} // namespace

BatchQueue::BatchQueue(std::size_t count, std::function<Batch(std::size_t)> make)
    : maker_([this, count, make = std::move(make)](const std::stop_token& stop) {
          try {
              for (std::size_t step = 0; step < count && !stop.stop_requested(); ++step) {
                  Batch batch = make(step);
                  std::unique_lock lock(mutex_);
                  ready_.push_back(std::move(batch));
                  changed_.notify_all();
                  changed_.wait(lock, stop, [&] { return ready_.size() < ahead; });
              }
          } catch (const std::exception&) {
              const std::scoped_lock lock(mutex_);
              failure_ = std::current_exception();
              changed_.notify_all();
          }
      }) {}

Batch BatchQueue::next() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return !ready_.empty() || failure_; });
    if (ready_.empty()) {
        std::rethrow_exception(failure_);
    }
    Batch batch = std::move(ready_.front());
    ready_.pop_front();
    changed_.notify_all();
    return batch;
}

} // namespace newsglass
