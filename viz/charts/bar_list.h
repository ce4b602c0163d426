#pragma once

#include "viz/canvas/canvas.h"
#include "viz/canvas/category_marks.h"
#include "viz/canvas/scale.h"

#include <optional>

namespace newsglass::viz {

/// Labelled bars, one below the other. Each row is a spot.
class BarList : public Canvas {
    Q_OBJECT

public:
    struct Row {
        QString label;
        QString detail; ///< Quieter text after the label.
        double value = 0;
        std::optional<Mark> mark;
        QString letter;  ///< A letter that ties the row to a point in another picture.
        QString key;     ///< What `setPicked` and `setLit` go by; rows may share one.
        QString tooltip; ///< By default the label and the detail. The number is added.
        bool strong = false;
        std::optional<double> expected; ///< Where to mark this row's bar, in place of `Scale::even`.
    };

    enum class Style {
        Stacked, ///< Each label above its bar.
        Inline,
        Fitting, ///< Stacked if all rows fit so, else inline and without their details.
    };

    BarList(const QString& name, Style style, QWidget* parent = nullptr);

    /// Sets the rows. `quantity` names the number in tooltips.
    void setRows(std::vector<Row> rows, const Scale& scale, const QString& quantity);
    const std::vector<Row>& rows() const { return rows_; }
    const Scale& scale() const { return scale_; }
    /// Stacks the rows and wraps their labels, so that none is cut.
    void setWhole(bool whole);

    void setPicked(const QString& key);
    const QString& pickedKey() const { return picked_; }

    QString keyOf(int spot) const override { return rows_.at(spot).key; }
    QString describe(int spot) const override;
    std::vector<Datum> numbers() const override;

protected:
    Arrangement arrange(QSizeF room) override;
    void draw(QPainter& painter, const QRectF& exposed) const override;

private:
    /// A row's label and detail in as many lines as they take.
    QStringList linesOf(const Row& row, double width) const;
    void drawRow(QPainter& painter, const Row& row, QRectF box) const;

    Style style_;
    std::vector<Row> rows_;
    Scale scale_;
    QString quantity_;
    QString picked_;
    bool whole_ = false;
    bool stacked_ = false;
    double numberWidth_ = 0;
    double barWidth_ = 0; ///< The bars' width when they are inline.
};

} // namespace newsglass::viz
