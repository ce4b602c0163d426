#pragma once

#include "core/api/requests.h"
#include "ui/state/session.h"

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
    std::string model;        ///< The model of Why or Internals; by default the run's, or the first trained.
    std::optional<RunId> run; ///< The run; by default the model's active one.
    std::string versus;       ///< The rival's id, if any.
    std::string tap;          ///< For Internals: the tap to open, if any.
    std::string click;        ///< The id of an article in the history, to select.
    std::string word;         ///< A word to select, at its first place in the click, else candidate, else history.
    std::vector<std::string> choices;       ///< Options to set in order, each OPTION=VALUE or a value's label.
    std::vector<std::string> interventions; ///< As `parseIntervention` reads them.
    std::filesystem::path file;             ///< The file to write, whose extension gives the format.
    QSize size;                             ///< The tab's size. A figure is as much taller as its content needs.
    std::string panel;       ///< The title or the number of the one panel to export, as a figure for a paper.
    bool pageWide = false;   ///< Makes that a page wide, in place of a column.
    bool alone = false;      ///< For Why: without the other models' reasons, which take most of the time.
    bool asShown = false;    ///< Takes a screenshot of the tab, in place of a figure.
    bool pseudonyms = false; ///< Uses pseudonyms even if the workspace has them off.
    Device device;
    api::EditRequest edits;
    api::Client::Listener note = [](const std::string&) {};
};

/// Exports one tab with no window, and waits for that. It changes neither the data nor the runs.
/// An article that the impression did not show is ranked among those that it did. Throws Error.
void exportView(const ExportRequest& request);

/// The request's case as a view for the window to open on; by default Why of the first choice. A connected model that
/// it names is started. Throws Error.
Session viewOf(const ExportRequest& request);

} // namespace newsglass::ui
