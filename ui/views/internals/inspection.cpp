#include "ui/views/internals/inspection.h"

#include "ui/widgets/wording.h"

#include <QObject>

#include <algorithm>

namespace newsglass::ui {

QString Counterpart::title() const {
    if (kind == Kind::OtherRun) {
        return runTitle(run);
    }
    return kind == Kind::Untrained ? QObject::tr("Untrained start") : QObject::tr("No interventions");
}

const Recording* Inspection::find(std::string_view tap, int layer) const {
    const auto found = std::ranges::find_if(trace.recordings, [&](const Recording& recording) {
        return recording.tap->name == tap && recording.layer == layer;
    });
    return found == trace.recordings.end() ? nullptr : &*found;
}

const Finding* Inspection::findingOn(std::string_view tap, int layer, int head) const {
    for (const int wanted : {head, -1}) {
        const auto found = std::ranges::find_if(findings, [&](const Finding& finding) {
            return finding.tap == tap && finding.layer == layer && finding.head == wanted;
        });
        if (found != findings.end()) {
            return &*found;
        }
    }
    return nullptr;
}

Inspection inspect(Recommender& recommender, const Case& scored, std::size_t candidate) {
    Inspection seen{recommender.trace(scored, candidate)};
    seen.scan = scanTrace(seen.trace, recommender.checks());
    seen.findings = seen.scan.findings();
    std::ranges::copy(recommender.taps(), std::back_inserter(seen.taps));
    return seen;
}

} // namespace newsglass::ui
