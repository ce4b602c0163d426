#include "ui/why/other_warning.h"

#include "core/store/other_store.h"
#include "ui/widgets/controls.h"
#include "ui/wording.h"
#include "viz/text.h"

namespace newsglass::ui {
namespace {

QString warningFor(const std::optional<OtherSystem>& other, const Run& run) {
    const auto agreement = other ? other->agreementWith(run) : std::nullopt;
    if (!agreement || !agreement->isLow()) {
        return {};
    }
    return QObject::tr("These reasons are %1’s, and may not be the other system’s. Its agreement with %2 is low: "
                       "Kendall’s τ is %3 over %4, which is below %5.")
        .arg(modelName(run.model), viz::fromUtf8(other->name()), viz::number(*agreement->tau, 2),
             viz::counted(agreement->impressions, "impression"), viz::number(Agreement::low, 1));
}

} // namespace

Job otherWarningJob(QLabel& label, const Run& run) {
    return {.work = [&label, run](JobContext& job) -> Delivery {
        return [&label, text = warningFor(store::otherSystem(job.bench.workspace()), run)] { setProblem(label, text); };
    }};
}

} // namespace newsglass::ui
