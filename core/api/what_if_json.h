#pragma once

#include "core/api/what_if.h"
#include "core/store/workspace.h"
#include "core/values/json.h"

namespace newsglass {

/// The edits as JSON. Only edited and written articles are spelt out; the rest go by id.
Json whatIfToJson(const WhatIf& whatIf);
/// Reads edits of `logged` from JSON. It skips whatever the window could not have made of that case.
WhatIf whatIfFromJson(LooseJson json, const Case& logged, const Workspace& workspace);

} // namespace newsglass
