#pragma once

#include "core/explain/audit.h"
#include "viz/charts/figure_table.h"

namespace newsglass::ui {

/// A method's name: "Leave one out".
QString methodTitle(Method method);
/// The line that stands for a method throughout the screen.
viz::Stroke methodStroke(Method method);
/// An estimate's interval: "0.41 to 0.63".
QString intervalText(const Estimate& estimate);
/// An estimate's mean under this `name`, and the ends of its interval.
std::vector<viz::Datum> numbersOf(const Estimate& estimate, const QString& row, const QString& name);

/// The verdict on a method with this lead over a random order.
QString verdictText(const Audit& audit, const Estimate& overRandom);

/// Each method's measures with their intervals, and its lead over a random order drawn against zero.
viz::FigureTable::Data methodTable(const Audit& audit);

} // namespace newsglass::ui
