#pragma once

#include "viz/canvas/category_marks.h"
#include "viz/charts/xy_plot.h"

namespace newsglass::viz {

/// Rows of figures, as numbers, bars with intervals or shaded cells. Each label and each cell is a spot.
class FigureTable : public Plot {
    Q_OBJECT

public:
    struct Column {
        enum class Style {
            Number,
            Bar,
            Shade, ///< Grey, from 0 to 1.
        };

        QString title;
        Style style = Style::Number;
        bool spare = false;  ///< Whether it is left out where room is short, though not from `numbers`.
        double origin = 0;   ///< Where bars start.
        bool shares = false; ///< Whether its ticks are percentages.
        QString hint;        ///< Quieter text below the title of a column of numbers.
    };

    struct Cell {
        double value = 0;
        QString text; ///< The value in words; a cell without any is blank.
        std::optional<std::pair<double, double>> interval;
        QString intervalText;
        std::optional<qint64> outOf; ///< For a share, the count that it is a share of.
        bool strong = false;
    };

    struct Row {
        QString label;
        QString detail;          ///< Quieter text after the label.
        std::vector<Cell> cells; ///< A row without cells heads those below it.
        std::optional<Mark> mark;
        bool strong = false;
        std::optional<Stroke> stroke; ///< Its line in a plot nearby, in place of a mark.
    };

    struct Data {
        std::vector<Column> columns;
        std::vector<Row> rows;
        bool oneAxis = false; ///< For all columns of bars.
        bool spelt = false;   ///< Intervals are written out before any spare column gets room.
    };

    explicit FigureTable(const QString& name, QWidget* parent = nullptr) : Plot(name, parent, Hover::Wash, false) {}

    void setData(Data data);
    const Data& data() const { return data_; }
    bool isShaded() const { return !data_.columns.empty() && data_.columns[0].style == Column::Style::Shade; }
    /// Picks a row, or with -1 none.
    void setPickedRow(int row);

    /// A cell's spot. Column -1 is the label.
    int spotOf(int row, int column) const { return row * spotsInRow() + column + 1; }
    /// A spot's cell: x is the column, y the row.
    QPoint cellOf(int spot) const { return {spot % spotsInRow() - 1, spot / spotsInRow()}; }
    QString describe(int spot) const override;
    std::vector<Datum> numbers() const override;

protected:
    Arrangement plot(QSizeF room) override;
    void draw(QPainter& painter, const QRectF& exposed) const override;
    void drawStill(QPainter& painter, const QRectF& exposed) const override;

private:
    static constexpr double gap = 14; ///< The gap before each column.

    struct Lane {
        double left = 0;
        double width = 0; ///< 0 for a column that is left out.
        double textWidth = 0;
        double intervalWidth = 0;
        Axis axis;
        std::size_t frame = 0; ///< The plot's frame for a column of bars.
    };

    int spotsInRow() const { return static_cast<int>(data_.columns.size()) + 1; }
    void measure();
    void shareOut(double width);
    void addFrames(double bottom);
    // figure_table_paint.cpp
    void drawHeader(QPainter& painter) const;
    void drawLabel(QPainter& painter, const Row& row, QRectF box) const;
    void drawCell(QPainter& painter, const Row& row, std::size_t column, const QRectF& box) const;

    Data data_;
    std::vector<Lane> lanes_;
    std::vector<QRectF> rowBoxes_;
    double labelWidth_ = 0;
    double headerHeight_ = 0;
    int picked_ = -1;
};

} // namespace newsglass::viz
