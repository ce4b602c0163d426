#pragma once

#include "core/explain/audit.h"

namespace newsglass {

/// Explains clicks whose causes the data records. Nothing where it records none.
std::optional<Recovery> recoverCauses(Recommender& recommender, const Workspace& workspace, const AuditOptions& options,
                                      const Progress& progress = {});

} // namespace newsglass
