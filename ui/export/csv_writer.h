#pragma once

#include "viz/canvas/datum.h"

namespace newsglass::ui {

/// The numbers of one picture of a view.
struct NumberedPart {
    QString name;
    std::vector<viz::Datum> numbers;
};

/// Something to be said of all the numbers, such as whose they are.
struct Remark {
    QString name;
    QString text;
};

/// The remarks and then the numbers, in the layout of `api::Csv`.
QByteArray csvOf(const std::vector<Remark>& remarks, const std::vector<NumberedPart>& parts);

/// For the clipboard: a line for each remark, and then the numbers with tabs between their columns.
QString plainTextOf(const std::vector<Remark>& remarks, const std::vector<NumberedPart>& parts);

} // namespace newsglass::ui
