#pragma once

#include "core/nn/device.h"
#include "core/values/run.h"

#include <QSize>

#include <filesystem>

namespace newsglass::ui {

inline constexpr std::string_view whyView = "why";
inline constexpr std::string_view internalsView = "internals";

struct ExportRequest {
    std::filesystem::path workspace;
    std::string split;
    std::string impression;
    std::string article;
    std::string view;         ///< `whyView`, `internalsView`, or one of `modelsWithViews()`.
    std::string model;        ///< For the first two; by default the run's, or the first that is trained.
    std::optional<RunId> run; ///< By default the model's active one.
    std::string versus;       ///< For Why: the rival's id, if any.
    std::string tap;          ///< For Internals: the tap to open, if any.
    std::string click;        ///< The id of an article in the history, to select.
    std::string word;         ///< To select, at its first place in the click, else the candidate, else the history.
    std::vector<std::string> choices;       ///< Each OPTION=VALUE or a value's label, to set in this order.
    std::vector<std::string> interventions; ///< As `parseIntervention` reads them.
    std::filesystem::path file;             ///< Its extension gives the format.
    QSize size;                             ///< Of the tab. A figure is as much taller as its content needs.
    bool alone = false;      ///< For Why: without the other models' reasons, which take most of the time.
    bool asShown = false;    ///< A screenshot of the tab, in place of a figure.
    bool pseudonyms = false; ///< Even if the workspace has them off.
    Device device;
};

/// Exports one tab with no window, and waits for that. It changes neither the data nor the runs.
/// An article that the impression did not show is ranked among those that it did. Throws Error.
void exportView(const ExportRequest& request);

} // namespace newsglass::ui
