#pragma once

#include "core/device.h"

#include <QSize>

#include <filesystem>

namespace newsglass::ui {

inline constexpr std::string_view whyView = "why";

struct ExportRequest {
    std::filesystem::path workspace;
    std::string split;
    std::string impression;
    std::string article;
    std::string view;   ///< `whyView`, or one of `modelViews()`.
    std::string model;  ///< For Why; by default the first that is trained.
    std::string versus; ///< For Why: the rival's id, if any.
    std::filesystem::path file;
    QSize size;
    Device device;
};

/// Draws one tab into a PNG file with no window, on the calling thread. It leaves the workspace as it is.
/// An article that the impression did not show is ranked among those that it did. Throws Error.
void exportView(const ExportRequest& request);

} // namespace newsglass::ui
