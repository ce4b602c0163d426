#pragma once

#include "ui/export/csv_writer.h"

#include <QWidget>

// What an export reads from the widgets of a view, whichever view it is.

namespace newsglass::ui {

/// A widget's children that are on show, from the back to the front.
QList<QWidget*> shownChildren(const QWidget& widget);
/// Whether a widget is there to be worked rather than read: a button, list box, slider or field, or what
/// `markAsControl` marks.
bool isControl(const QWidget& widget);

/// The numbers of each viz::Numbered widget on show that has any, from the top left.
std::vector<NumberedPart> numbersOf(const QWidget& view);

} // namespace newsglass::ui
