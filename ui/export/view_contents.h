#pragma once

#include "ui/export/csv_writer.h"

#include <QWidget>

// What an export reads from the widgets of a view, whichever view it is.

namespace newsglass::ui {

/// From the back to the front.
QList<QWidget*> shownChildren(const QWidget& widget);
/// Whether it is there to be worked rather than read: a button, list box, slider or field, or what `markAsControl`
/// marks.
bool isControl(const QWidget& widget);

/// Of each viz::Numbered widget on show that has any, from the top left.
std::vector<NumberedPart> numbersOf(const QWidget& view);

} // namespace newsglass::ui
