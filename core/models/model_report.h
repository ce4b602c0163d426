#pragma once

#include "core/values/json.h"
#include "datasets/progress.h"

namespace newsglass {

class TrainedRecommender;
class Workspace;

/// A command that only one model has.
struct ModelReport {
    struct Tables {
        Json json;           ///< Numbers, and lists of rows.
        std::string subject; ///< What follows the run's title in the heading.
    };

    std::string_view command;
    std::string_view description;
    Tables (*make)(TrainedRecommender&, const Workspace&, const Progress&) = nullptr;
};

} // namespace newsglass
