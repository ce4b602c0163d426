#pragma once

#include "core/runtime/scan.h"

#include <QString>

namespace newsglass::ui {

/// What a run is compared with. No intervention applies to it.
struct Counterpart {
    enum class Kind { OtherRun, Untrained, Unintervened };

    Kind kind = Kind::OtherRun;
    Run run;

    /// The counterpart's title: "Untrained start", or the other run's.
    QString title() const;
};

/// One forward pass, with what the scan makes of it.
struct Inspection {
    Trace trace;
    Scan scan;
    std::vector<Finding> findings;
    std::vector<TapShape> taps; ///< All the run's taps, also those that this pass did not meet.

    /// A tap's recording in a layer; null if the pass did not record it.
    const Recording* find(std::string_view tap, int layer) const;
    /// The finding on one head, else the first on its whole tap in that layer, else null.
    const Finding* findingOn(std::string_view tap, int layer, int head) const;
};

Inspection inspect(Recommender& recommender, const Case& scored, std::size_t candidate);

struct Inspections {
    Inspection own;
    std::optional<Inspection> other;
    QString otherTitle;
};

/// The tap, layer and head of one small multiple. A tap that is not attention has only head 0.
struct HeadPlace {
    std::string tap;
    int layer = -1;
    int head = 0;

    bool operator==(const HeadPlace&) const = default;
};

} // namespace newsglass::ui
