#pragma once

#include "ui/export/credits.h"

#include <functional>

class QPushButton;
class QWidget;

namespace newsglass::ui {

class Worker;

/// A view to export, as it stands at the moment of asking.
struct Exportable {
    QWidget& view;
    Credits credits;
    std::string stem; ///< The stem of the file name to offer.
};

/// A button with a menu of formats. It writes what `exportable` gives to a file of the user's choice, through `writer`.
QPushButton* exportButton(Worker& writer, std::function<Exportable()> exportable);

enum class Copy { Image, Text };
/// Copies the view whose export button is on show within `screen` to the clipboard. False if there is none.
bool copyView(const QWidget& screen, Copy as);

} // namespace newsglass::ui
