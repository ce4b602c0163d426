#pragma once

#include <QWidget>

#include <filesystem>
#include <functional>

namespace newsglass::ui {

// None of these waits for its answer, so no event loop is ever nested.

enum class FileKind { Workspace, NewWorkspace, Export, Folder, Log, Vectors, Weights, Predictions };

/// Calls `chosen` unless the user declines. `suggestion` is a folder to start in, or a file to offer.
/// An export is of the type that its `suggestion` has.
void askForFile(QWidget* parent, FileKind kind, const QString& title, const std::filesystem::path& suggestion,
                std::function<void(const std::filesystem::path&)> chosen);

void showProblem(QWidget* parent, const QString& message);

} // namespace newsglass::ui
