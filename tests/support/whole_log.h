#pragma once

#include "datasets/spool.h"

namespace newsglass {

/// The log with all its impressions in memory.
inline Dataset wholeOf(SpooledLog log) {
    for (const SpooledSplit& split : log.splits) {
        log.dataset.splits.push_back({split.name, split.labelled, std::vector<Impression>(split.impressions.size())});
        log.spool.forEach(split.impressions, [&](const Impression& impression, std::size_t place) {
            log.dataset.splits.back().impressions[place] = impression;
        });
    }
    return std::move(log.dataset);
}

/// Reads a log whole, and leaves `earlier` as it is.
inline Dataset readLog(const std::filesystem::path& path, const LogOptions& options = {}, const Progress& progress = {},
                       const Earlier* earlier = nullptr) {
    Earlier copy = earlier ? *earlier : Earlier();
    return wholeOf(spoolLog(path, options, progress, earlier ? &copy : nullptr));
}

} // namespace newsglass
