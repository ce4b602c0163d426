#include "datasets/ledger.h"

#include <algorithm>
#include <array>

namespace newsglass {

std::string_view useName(FileUse use) {
    static constexpr std::array names{"unused",           "skipped",   "articles",  "log",
                                      "articles and log", "positions", "histories", "bodies"};
    return names.at(static_cast<std::size_t>(use));
}

std::string_view reasonName(LeftOut reason) {
    static constexpr std::array names{"no reader",       "no article",         "no plausible time", "other event",
                                      "unknown article", "unknown impression", "repeated row",      "never shown",
                                      "already stored",  "erased reader"};
    return names.at(static_cast<std::size_t>(reason));
}

Ledger::File& Ledger::enter(const std::string& path, FileUse use) {
    auto entry = std::ranges::lower_bound(files, path, {}, &File::path);
    if (entry == files.end() || entry->path != path) {
        entry = files.insert(entry, {path});
    }
    entry->use = use;
    entry->reason.clear();
    return *entry;
}

void Ledger::leaveOut(LeftOut reason, std::int64_t count) {
    if (count > 0) {
        leftOut[reason] += count;
    }
}

std::int64_t Ledger::rowsLeftOut() const {
    std::int64_t all = 0;
    for (const auto& [reason, count] : leftOut) {
        all += count;
    }
    return all;
}

} // namespace newsglass
