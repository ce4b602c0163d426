#pragma once

#include "viz/canvas/canvas.h"
#include "viz/charts/labelled_matrix.h"

namespace newsglass::viz {

/// A plane with its rows' labels, and its numbers where they fit. Its spots are the cells, and then the rows' labels.
class TensorMap : public Canvas {
    Q_OBJECT

public:
    struct Data {
        Plane plane;
        Scale scale;
        QString quantity;      ///< Names the number in tooltips.
        bool withPlus = false; ///< Whether positive numbers get a "+", as differences do.
    };

    /// Where the columns lie, for the headings above them.
    struct Columns {
        double left = 0;
        double pitch = 0;
        bool slanted = false; ///< Whether their labels slant, as they do not fit level.
    };

    explicit TensorMap(const QString& name, QWidget* parent = nullptr) : Canvas(name, parent) {}

    void setData(Data data);
    const LabelledMatrix& matrix() const { return *data_.plane.matrix; }
    Columns columnsIn(double width) const;
    /// The row and column of a spot; -1 for the column of a row's label.
    LabelledMatrix::Cell cellOf(int spot) const;
    void setPicked(LabelledMatrix::Lines lines);
    void setLitLines(LabelledMatrix::Lines lines);

    QString describe(int spot) const override;
    std::vector<Datum> numbers() const override;

protected:
    Arrangement arrange(QSizeF room) override;
    void draw(QPainter& painter, const QRectF& exposed) const override;
    void drawStill(QPainter& painter, const QRectF& exposed) const override;

private:
    Arrangement arrangeGrid(QSizeF room);
    Arrangement arrangeFlow(QSizeF room, double lineHeight) const;
    QString format(double value) const;
    void drawCell(QPainter& painter, int cell) const;
    void drawBar(QPainter& painter, const QRectF& box, double value) const;
    /// The boxes of these rows and columns.
    std::vector<QRectF> boxesOf(const LabelledMatrix::Lines& lines) const;
    void repaintLines(const LabelledMatrix::Lines& lines);

    Data data_;
    LabelledMatrix::Lines picked_;
    LabelledMatrix::Lines lit_;
    std::vector<double> columnWidths_;
    double widestRow_ = 0;
    double numberWidth_ = 0;
    double cellWidth_ = 0; ///< The narrowest cell's width in a grid. Some are a pixel wider, but all must look alike.
    bool anyNegative_ = false;
};

} // namespace newsglass::viz
