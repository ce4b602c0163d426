#pragma once

#include "viz/charts/tensor_map.h"

namespace newsglass::viz {

class Label;

/// A tensor map under its columns' headings, which stay in place while it scrolls.
class TensorPanel : public QWidget {
    Q_OBJECT

public:
    /// `name` is the map's, for screen readers.
    explicit TensorPanel(const QString& name, QWidget* parent = nullptr);

    /// Sets the map. `heading` tells it from a panel beside it, and may be empty.
    void setData(TensorMap::Data data, const QString& heading);
    TensorMap& map() const { return *map_; }
    void setLit(const LabelledMatrix::Lines& lines);

signals:
    /// Emitted when a cell or a label is picked. -1 stands for no row, or no column.
    void picked(int row, int column);
    void hovered(int row, int column);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Headings;

    void place();

    Label* heading_;
    TensorMap* map_;
    Headings* headings_;
};

} // namespace newsglass::viz
