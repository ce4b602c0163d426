#pragma once

#include "core/nn/device.h"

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
};

/// Writes a session's story with no window; or, if the demo's current session has none, the guided one. Throws Error.
void writeReport(const HeadlessReport& request);

} // namespace newsglass::ui
