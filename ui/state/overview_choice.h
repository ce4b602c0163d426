#pragma once

#include "core/analysis/overview/log_table.h"
#include "core/values/json.h"

namespace newsglass::ui {

/// What the Overview screen is asked to show. An empty or unknown name takes its default.
struct OverviewChoice {
    enum class Part { Accuracy, Agreement, Exposure, Drivers, Article, Cases };

    Part part = Part::Accuracy;
    std::string split;
    overview::Slice slice;
    std::string focus; ///< The key of the recommender that the page is about; `rival` is a key too.
    std::string rival;
    int metric = 0;
    std::string article;

    bool operator==(const OverviewChoice&) const = default;

    std::string partKey() const;
    Json toJson() const;
    static OverviewChoice fromJson(LooseJson json);
};

} // namespace newsglass::ui
