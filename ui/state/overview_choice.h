#pragma once

#include "core/analysis/overview/log_table.h"
#include "core/values/json.h"

namespace newsglass::ui {

/// What the Overview screen is asked to show. An empty or unknown name takes its default.
struct OverviewChoice {
    enum class Part {
        Accuracy,
        Agreement,
        Exposure,
        Drivers,
        Article,
        Cases,
        Reach,
        Bubble,
        Rules,
        Changes,
        Parameters
    };

    Part part = Part::Accuracy;
    std::string split;
    overview::Slice slice;
    std::string focus; ///< The key of the recommender that the page is about; `rival` is a key too.
    std::string rival;
    int metric = 0;
    std::string article;
    Rules rules;          ///< Its `top` is the length of a list on all the editor's pages.
    std::string headline; ///< Another to try for `article`, as is the category.
    std::string category;
    std::string from; ///< The two periods to compare, as `overview::Period` reads them, or `wholeSplit`.
    std::string to;
    std::string earlier; ///< The key of the recommender in `from`; by default the focus.

    static constexpr std::string_view wholeSplit = "all";

    bool operator==(const OverviewChoice&) const = default;

    bool isEditorial() const { return part >= Part::Reach; }
    std::string partKey() const;
    Json toJson() const;
    static OverviewChoice fromJson(LooseJson json);
};

} // namespace newsglass::ui
