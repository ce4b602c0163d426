#pragma once

#include "viz/canvas/category_marks.h"
#include "viz/canvas/datum.h"
#include "viz/canvas/scale.h"

#include <memory>
#include <optional>
#include <vector>

namespace newsglass::viz {

/// Which cells a picture of a tensor has, and the words that they stand under.
struct LabelledMatrix {
    enum class Form {
        Matrix,  ///< Rows by columns, of which any cell may be absent.
        Flow,    ///< Each row's cells follow one another as text, bearing their columns' labels.
        List,    ///< One column, as bars.
        Profile, ///< One row, as bars above and below zero.
    };

    struct Label {
        QString text;
        QString whole; ///< The whole text, for tooltips and export.
        QString note;  ///< A remark, for tooltips only.
        std::optional<Mark> mark;
    };

    struct Cell {
        int row = 0;
        int column = 0;
    };

    /// Some rows and some columns, each in ascending order.
    struct Lines {
        std::vector<int> rows;
        std::vector<int> columns;

        bool operator==(const Lines&) const = default;
    };

    Form form = Form::Matrix;
    std::vector<Label> rows;
    std::vector<Label> columns;
    std::vector<Cell> cells; ///< Row by row.
    QString rowRole;         ///< Precedes a row's label in tooltips, as "From".
    QString columnRole;
};

/// A number for each cell of a LabelledMatrix. Its colour gives its magnitude, whatever its sign.
struct Plane {
    std::shared_ptr<const LabelledMatrix> matrix = std::make_shared<LabelledMatrix>();
    std::vector<float> values;

    /// The largest magnitude among the finite values.
    double reach() const;
    /// Appends the cells' numbers. `prefix` goes before each column's label.
    void appendNumbers(std::vector<Datum>& numbers, const QString& prefix = {}) const;
};

/// A label in words: "strike (in the title of the candidate)".
QString describeLabel(const LabelledMatrix::Label& label);
/// Paints a label's mark, and its text in what room is left.
void paintLabel(QPainter& painter, QRectF box, const LabelledMatrix::Label& label, Type type);
/// Paints the whole plane without text. Where several cells share a pixel, the largest shows.
void paintThumbnail(QPainter& painter, const QRectF& box, const Plane& plane, const Scale& scale);

} // namespace newsglass::viz
