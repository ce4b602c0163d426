#pragma once

#include <QWidget>

#include <filesystem>
#include <functional>

namespace newsglass::ui {

// None of these waits for its answer, so no event loop is ever nested.

enum class FileKind { Workspace, NewWorkspace, Export, Folder, Log, Vectors, Weights, Predictions, Python };

/// Asks for a file, and calls `chosen` unless the user declines. `suggestion` is a folder to start in, or a file to
/// offer. An export is of the type that its `suggestion` has.
void askForFile(QWidget* parent, FileKind kind, const QString& title, const std::filesystem::path& suggestion,
                std::function<void(const std::filesystem::path&)> chosen);

/// Shows an error message, unless the same one is on show.
void showProblem(QWidget* parent, const QString& message);
/// Asks a question, and calls `confirmed` if the user presses the button named `action`. Cancel is the default.
void askFirst(QWidget* parent, const QString& question, const QString& action, std::function<void()> confirmed);
/// Asks for a name, and calls `named` with the trimmed text, unless the user declines or leaves it empty.
void askForName(QWidget* parent, const QString& title, const QString& suggestion,
                std::function<void(const QString&)> named);
/// Says that a file has been written, and offers to open it.
void showWritten(QWidget* parent, const std::filesystem::path& file, std::function<void()> open);

/// Says what was done, and offers to copy those words.
void showReceipt(QWidget* parent, const QString& receipt);

} // namespace newsglass::ui
