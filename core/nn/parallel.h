#pragma once

#include <cstdint>
#include <functional>

namespace newsglass {

/// Shares [0, count) among Torch's own threads, each taking at least `grain`. Torch's operators within `body` keep to
/// their thread. Rethrows what `body` threw.
void inParallel(std::int64_t count, std::int64_t grain,
                const std::function<void(std::int64_t begin, std::int64_t end)>& body);

} // namespace newsglass
