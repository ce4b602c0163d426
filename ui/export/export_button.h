#pragma once

#include "ui/export/sheet.h"

#include <functional>

class QPushButton;

namespace newsglass::ui {

class Worker;

/// A view as it stands at the moment of asking.
struct Exportable {
    QWidget& view;
    Credits credits;
    std::string stem; ///< Of the file name to offer.
};

/// A button that writes what `exportable` gives to a file of the user's choice, through `writer`.
QPushButton* exportButton(Worker& writer, std::function<Exportable()> exportable);

} // namespace newsglass::ui
