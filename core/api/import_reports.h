#pragma once

#include "core/api/data.h"
#include "datasets/log_plan.h"

namespace newsglass::api {

/// The reading options of `import` and `add`, with the recipe that they name.
LogOptions logOptionsOf(const LogRequest& request);

Json ledgerJson(const Ledger& ledger);
std::string ledgerText(const Ledger& ledger);

/// What `--dry-run` prints. If the import would stop, it notes the plan so far, and throws that Error.
Report planReport(Client& client, const LogPlan& plan);

} // namespace newsglass::api
