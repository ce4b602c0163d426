#pragma once

#include "core/analysis/ablation.h"
#include "core/api/client.h"

#include <QString>

namespace newsglass::ui {

/// A change in AUC with its interval: "−0.003 ± 0.002".
QString changeText(const Estimate& change);

/// A sentence on what the run's main idea is worth on its test split. Without `measuring` it goes by what is stored.
/// Empty where there is no such idea, or too little data to say.
QString ideaVerdict(api::Client& client, const Run& run, bool measuring, const Progress& progress = {});

} // namespace newsglass::ui
