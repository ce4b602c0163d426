#pragma once

#include "core/device.h"

#include <QSize>

#include <filesystem>

namespace newsglass::ui {

struct ExportRequest {
    std::filesystem::path workspace;
    std::string split;
    std::string impression;
    std::string article;
    std::string model; ///< One of `modelViews()`.
    std::filesystem::path file;
    QSize size;
    Device device;
};

/// Draws one model's tab into a PNG file with no window, on the calling thread. It leaves the workspace as it is.
/// An article that the impression did not show is ranked among those that it did. Throws Error.
void exportView(const ExportRequest& request);

} // namespace newsglass::ui
