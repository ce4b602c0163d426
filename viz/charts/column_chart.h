#pragma once

#include "viz/canvas/canvas.h"
#include "viz/canvas/category_marks.h"
#include "viz/canvas/scale.h"

namespace newsglass::viz {

/// A bar for each item of a sequence under its mark and label, in the columns of a HeatMap with the same label width.
/// When the columns are too narrow for labels, the picked item and the tallest get callouts. Each column is a spot.
class ColumnChart : public Canvas {
    Q_OBJECT

public:
    struct Column {
        QString label;
        Mark mark;
        double value = 0;
        QString key; ///< What `setLit` goes by.
        QString tooltip;
    };

    struct Data {
        std::vector<Column> columns;
        Scale scale;
        QString itemsTitle, itemsDetail; ///< The texts at the left of the labels.
        QString barsTitle, barsDetail;
        double labelWidth = 0;
        double widestColumn = 1e6;
        int picked = -1;
    };

    explicit ColumnChart(const QString& name, QWidget* parent = nullptr) : Canvas(name, parent, Hover::Wash) {}

    void setData(Data data);
    const Data& data() const { return data_; }

    QString keyOf(int spot) const override { return data_.columns.at(spot).key; }
    QString describe(int spot) const override { return data_.columns.at(spot).tooltip; }
    std::vector<Datum> numbers() const override;

protected:
    Arrangement arrange(QSizeF room) override;
    void draw(QPainter& painter, const QRectF& exposed) const override;

private:
    struct Callout {
        int column = 0;
        QRectF box;
    };

    void placeCallouts(const std::vector<QRectF>& columns, double width);
    /// The y of a value.
    double levelOf(double value) const;
    void drawColumn(QPainter& painter, int column) const;
    QFont labelFont(int column) const;

    Data data_;
    double pitch_ = 0;
    double labelsHeight_ = 0;
    std::vector<Callout> callouts_;
};

} // namespace newsglass::viz
