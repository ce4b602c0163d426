#pragma once

#include "core/store/dataset_store.h"
#include "core/values/shared_value.h"

namespace newsglass::store {

/// A `sharedValue` that follows from a workspace's data and a `version`.
template <class Value, class Make>
std::shared_ptr<const Value> sharedByData(const Workspace& workspace, const std::string& version, Make make) {
    return sharedValue<Value>(
        std::filesystem::absolute(workspace.file()).string() + '\0' + dataStamp(workspace) + '\0' + version, make);
}

} // namespace newsglass::store
