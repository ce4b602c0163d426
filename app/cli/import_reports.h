#pragma once

#include "cli/commands.h"
#include "datasets/log_plan.h"

namespace newsglass::cli {

/// The reading options of `import` and `add`, with the recipe that they name.
LogOptions logOptionsOf(const ReadingOptions& options);

Json ledgerJson(const Ledger& ledger);
std::string ledgerText(const Ledger& ledger);

/// What `--dry-run` prints. If the import would stop, it shows the plan so far on stderr, and throws that Error.
Report planReport(const LogPlan& plan);

} // namespace newsglass::cli
