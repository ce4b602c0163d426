#pragma once

#include <QString>

#include <vector>

namespace newsglass::viz {

/// One number of a picture, unrounded, with the whole text of its row's and column's labels.
struct Datum {
    QString row;
    QString column; ///< The column's label or, in a row of several numbers, what this one is. It may be empty.
    double value = 0;
};

/// A widget whose numbers are exported, under its accessible name.
class Numbered {
public:
    virtual ~Numbered() = default;
    /// Every number that it draws, also those scrolled out of sight.
    virtual std::vector<Datum> numbers() const = 0;
};

} // namespace newsglass::viz
