#pragma once

#include "ui/views/model_view.h"

namespace newsglass::ui {

/// All that the rest of the window knows about a model's own view.
struct ViewFactory {
    std::string model; ///< The model's `ModelInfo::key`.
    ModelView* (*make)(const ViewContext& context) = nullptr;
    /// Picks and words the view's slide of the guided story.
    Bookmark (*slide)(Guide& guide) = nullptr;
};

/// Returns the factory of a view that is made from a ViewContext and has a static `slide`.
template <class View>
ViewFactory factoryOf(std::string model) {
    return {std::move(model), [](const ViewContext& context) -> ModelView* { return new View(context); }, &View::slide};
}

/// Adds a view from outside `ui/`. Call it at the start of the program, after `registerModel`.
/// Throws Error when the model is unknown or has a view already.
void registerView(ViewFactory factory);

/// Returns the keys of the models that have a view, in the order of their tabs.
std::vector<std::string> modelsWithViews();
/// Returns a model's view factory, or null if it has none.
const ViewFactory* findView(std::string_view model);

} // namespace newsglass::ui
