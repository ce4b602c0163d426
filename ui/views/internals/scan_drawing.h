#pragma once

#include "ui/views/internals/scanner.h"
#include "viz/charts/dot_strips.h"
#include "viz/widgets/entry_list.h"

namespace newsglass::ui {

/// A scan as plain values. Each spot of each picture leads to a head.
struct ScanDrawing {
    struct Strips {
        std::vector<viz::DotStrips::Row> rows;
        std::vector<HeadPlace> places;
    };

    ScanDrawing() = default;
    ScanDrawing(const ScanRequest& request, const ScanResult& result);

    QString sentence;
    std::vector<viz::EntryList::Entry> findings;
    std::vector<HeadPlace> findingPlaces;
    Strips entropies;
    Strips checks;
};

} // namespace newsglass::ui
