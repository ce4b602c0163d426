#pragma once

#include <QString>

#include <functional>
#include <optional>

namespace newsglass::ui {

/// Long work, as the status bar shows it.
struct Activity {
    QString title;
    std::optional<double> fraction; ///< The share that is done; nothing while it is not known.
    std::function<void()> cancel;   ///< Stops the work; empty when the work cannot be stopped.
};

} // namespace newsglass::ui
