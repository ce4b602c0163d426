#include "ui/screens/story/verdicts.h"

#include "core/store/story_runs.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {

QString verdictOn(const Run& run, api::Client& client, const Progress& progress) {
    constexpr int auditSample = 20;
    Workspace& workspace = client.workspace();
    if (const auto kept = store::verdict(workspace, run)) {
        return viz::fromUtf8(*kept);
    }
    // Not the client's, which would keep its memory long after.
    const auto recommender = loadRecommender(workspace, run, client.device());
    try {
        const Audit result = audit(*recommender, workspace, {.sample = auditSample}, progress);
        store::keepVerdict(workspace, recommender->run(), result.impressions, verdictOf(result));
        return viz::fromUtf8(verdictOf(result));
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        if (run.origin == Origin::Connected) {
            throw; // Its message may hold paths and readers' ids, which do not belong in a report.
        }
        return QObject::tr("There is no verdict. %1").arg(viz::fromUtf8(error.what()));
    }
}

void keepVerdicts(OpenWorkspace& openWorkspace, AuditQueue& audits) {
    QObject::connect(&audits, &AuditQueue::changed, &audits, [&openWorkspace, &audits] {
        for (const std::string& model : openWorkspace.models()) {
            if (const AuditQueue::Entry* entry = audits.entry(model); entry && entry->result) {
                const auto work = [run = entry->run, result = *entry->result](JobContext& job) {
                    store::keepVerdict(job.client.workspace(), run, result.impressions, verdictOf(result));
                    return Delivery();
                };
                openWorkspace.records().add(&openWorkspace, {.work = work});
            }
        }
    });
}

} // namespace newsglass::ui
