#pragma once

#include <QString>

namespace newsglass::viz {

/// One number of a picture, unrounded, under the whole of the words that it stands under.
struct Datum {
    QString row;
    QString column; ///< Or, where a row has several numbers, what this one is. It may be empty.
    double value = 0;
};

} // namespace newsglass::viz
