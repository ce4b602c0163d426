#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>

namespace newsglass {

/// The large value that `key` stands for at this call site. `make` is called only if no thread still holds the one that
/// it made before; other threads that ask for the same key meanwhile wait for it.
template <class Value, class Make>
std::shared_ptr<const Value> sharedValue(const std::string& key, Make make) {
    struct Slot {
        std::mutex making;
        std::weak_ptr<const Value> value;
    };
    static std::mutex guard;
    static std::map<std::string, std::shared_ptr<Slot>> slots;
    std::shared_ptr<Slot> slot;
    {
        const std::scoped_lock lock(guard);
        std::erase_if(slots,
                      [](const auto& entry) { return entry.second.use_count() == 1 && entry.second->value.expired(); });
        slot = slots.try_emplace(key, std::make_shared<Slot>()).first->second;
    }
    const std::scoped_lock lock(slot->making);
    std::shared_ptr<const Value> value = slot->value.lock();
    if (!value) {
        slot->value = value = std::make_shared<const Value>(make());
    }
    return value;
}

} // namespace newsglass
