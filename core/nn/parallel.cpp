#include "core/nn/parallel.h"

#include <c10/util/Exception.h>
#include <mutex>
#include <torch/csrc/stable/c/shim.h>

namespace newsglass {

void inParallel(std::int64_t count, std::int64_t grain, const std::function<void(std::int64_t, std::int64_t)>& body) {
    std::mutex guard;
    std::exception_ptr failure;
    auto guarded = [&](std::int64_t begin, std::int64_t end) {
        try {
            body(begin, end);
        } catch (...) {
            const std::scoped_lock lock(guard);
            failure = std::current_exception();
        }
    };
    // at::parallel_for is a template, which runs on one thread in a program that is built without OpenMP.
    const auto call = [](std::int64_t begin, std::int64_t end, void* function) {
        (*static_cast<decltype(guarded)*>(function))(begin, end);
    };
    TORCH_CHECK(torch_parallel_for(0, count, grain, call, &guarded) == AOTI_TORCH_SUCCESS);
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace newsglass
