#pragma once

#include "viz/canvas/canvas.h"
#include "viz/canvas/scale.h"

#include <optional>

namespace newsglass::viz {

/// A grid of coloured cells, each with its number and perhaps a word where they fit. Spots run row by row.
class HeatMap : public Canvas {
    Q_OBJECT

public:
    struct Cell {
        enum class State {
            Plain,
            Struck, ///< Switched off: it is crossed out, and has no colour.
        };

        double value = 0;
        QString word;
        QString tooltip;
        State state = State::Plain;
    };

    struct Data {
        QString heading;
        QString detail; ///< Quieter text after the heading.
        QStringList rowLabels;
        QStringList columnLabels;
        QString notesLabel; ///< The heading of the notes' column.
        QStringList notes;  ///< A text after each row.
        QString sign;       ///< A sign, such as "+", between this map and one to its left.
        int columns = 0;
        std::vector<std::vector<Cell>> rows; ///< A row may be short.
        Scale scale;
        double labelWidth = 0; ///< A fixed width, to line up with other pictures; else that of the row labels.
        double tallestRow = 40;
        double widestColumn = 1e6;
        /// The whole names for `numbers`, where the labels are cut short or left to another picture.
        QStringList rowNames, columnNames;
        std::vector<double> noteValues; ///< The notes' values for `numbers`, where the notes are numbers.
    };

    /// A block of cells to outline.
    struct Focus {
        QRect cells; ///< x is the column, y the row.
        QString note;
        QString afterNote; ///< Quieter text beyond the block, where there is room.
        int boldRow = -1;
        bool onlyItsNumbers = false;
        std::optional<int> dividerAfter; ///< The column after which a line is drawn.
    };

    explicit HeatMap(const QString& name, QWidget* parent = nullptr) : Canvas(name, parent) {}

    void setData(Data data);
    const Data& data() const { return data_; }
    void setFocusBlock(Focus focus);
    const Focus& focusBlock() const { return focus_; }

    int spotOf(int row, int column) const { return row * data_.columns + column; }
    /// A spot's cell: x is the column, y the row.
    QPoint cellOf(int spot) const { return {spot % data_.columns, spot / data_.columns}; }
    QString describe(int spot) const override;
    /// The values, each under its row's name, label or number, and its word or else its column's name, label or number.
    std::vector<Datum> numbers() const override;

protected:
    Arrangement arrange(QSizeF room) override;
    void drawStill(QPainter& painter, const QRectF& exposed) const override;

private:
    QRectF cellBox(int row, int column) const;
    void drawCell(QPainter& painter, int row, int column) const;
    void drawHeadings(QPainter& painter) const;
    void drawFocus(QPainter& painter) const;

    Data data_;
    Focus focus_;
    QPointF origin_;
    QSizeF pitch_;
    double notesWidth_ = 0;
};

} // namespace newsglass::viz
