#pragma once

#include "core/nn/device.h"
#include "ui/state/session.h"

#include <filesystem>
#include <optional>
#include <string>

namespace newsglass::ui {

struct HeadlessReport {
    std::filesystem::path workspace;
    std::filesystem::path file;         ///< The file to write, whose extension gives the format.
    std::optional<std::string> session; ///< The story's session; by default the one that the window had open last.
    bool pseudonyms = false;            ///< Uses pseudonyms even if the workspace has them off.
    Device device;
    std::optional<Session> view; ///< One case to write a page on, in place of a story.
    std::string note;            ///< The analyst's note on that page.
    bool technical = false;      ///< Whether that page shows the Why tab, and not the answer for an editor.
};

/// Writes a page or a session's story with no window. The demo's guided stories need not be stored. Throws Error.
void writeReport(const HeadlessReport& request);

} // namespace newsglass::ui
