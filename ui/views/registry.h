#pragma once

#include "ui/views/model_view.h"

#include <span>
#include <string_view>

namespace newsglass::ui {

struct ViewFactory {
    std::string_view model; ///< ModelInfo::key
    ModelView* (*make)(const ViewContext& context, QWidget* parent) = nullptr;
};

/// The models that have a tab in Explore, in the order of the tabs.
std::span<const ViewFactory> modelViews();

} // namespace newsglass::ui
