#pragma once

#include "viz/canvas/datum.h"

namespace newsglass::ui {

/// The numbers of one picture of a view.
struct NumberedPart {
    QString name;
    std::vector<viz::Datum> numbers;
};

/// A named remark on all the numbers, such as whose they are.
struct Remark {
    QString name;
    QString text;
};

/// A CSV file of the remarks and then the numbers, in the layout of `api::Csv`.
QByteArray csvOf(const std::vector<Remark>& remarks, const std::vector<NumberedPart>& parts);
/// The numbers of tables as one tidy table, with a line for each of their rows. The first two remarks are its subject.
QByteArray tidyCsvOf(const std::vector<Remark>& remarks, const std::vector<NumberedPart>& parts);

/// Text for the clipboard: a line for each remark, and then the numbers with tabs between their columns.
QString plainTextOf(const std::vector<Remark>& remarks, const std::vector<NumberedPart>& parts);

} // namespace newsglass::ui
