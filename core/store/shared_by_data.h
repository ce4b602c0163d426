#pragma once

#include "core/store/dataset_store.h"

#include <map>
#include <mutex>

namespace newsglass::store {

/// A large value that follows from a workspace's data and a `version`. `make` is called only if no thread still holds
/// the one that it made before.
template <class Value, class Make>
std::shared_ptr<const Value> sharedByData(const Workspace& workspace, const std::string& version, Make make) {
    static std::mutex guard;
    static std::map<std::array<std::string, 3>, std::weak_ptr<const Value>> made;
    const std::array key{std::filesystem::absolute(workspace.file()).string(), dataStamp(workspace), version};
    const std::scoped_lock lock(guard);
    std::erase_if(made, [](const auto& entry) { return entry.second.expired(); });
    std::shared_ptr<const Value> value = made[key].lock();
    if (!value) {
        made[key] = value = std::make_shared<const Value>(make());
    }
    return value;
}

} // namespace newsglass::store
