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

/// RFC 4180 with the columns part, row, column and value. The remarks come first, as a part "About" without values.
/// It starts with a byte order mark, without which Excel would not read it as UTF-8.
QByteArray csvOf(const std::vector<Remark>& remarks, const std::vector<NumberedPart>& parts);

/// For the clipboard: a line for each remark, and then the numbers with tabs between their columns.
QString plainTextOf(const std::vector<Remark>& remarks, const std::vector<NumberedPart>& parts);

} // namespace newsglass::ui
