#include "ui/views/why/other_warning.h"

#include "core/store/other_store.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {
namespace {

QString warningFor(const std::optional<OtherSystem>& other, const Run& run) {
    const auto agreement = other ? other->agreementWith(run) : std::nullopt;
    if (!agreement || !agreement->isLow()) {
        return {};
    }
    return QObject::
        tr("These reasons may not be the other system’s: %1 agrees little with %2 (Kendall’s τ %3 on %5, below %4).")
            .arg(modelName(run.model), viz::fromUtf8(other->name()), viz::number(*agreement->tau, 2),
                 viz::number(Agreement::low, 1), viz::counted(agreement->impressions, "impression"));
}

} // namespace

Job otherWarningJob(QLabel& label, const Run& run) {
    return {.work = [&label, run](JobContext& job) -> Delivery {
        return
            [&label, text = warningFor(store::otherSystem(job.client.workspace()), run)] { setProblem(label, text); };
    }};
}

} // namespace newsglass::ui
