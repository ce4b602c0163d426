#pragma once

#include "viz/canvas/theme.h"

#include <QTreeView>

namespace newsglass::ui {

/// A flat table in the design's look: rounded rows, no grid, and a quiet header that is hidden until asked for.
///
/// By default a cell is its plain text, in the model's alignment, font and colour. Subclasses paint their own.
class RowView : public QTreeView {
    Q_OBJECT
public:
    RowView(const QString& name, int rowHeight, QWidget* parent = nullptr);

    /// Underlines one column's title; −1 for none.
    void setLeadingColumn(int column);

protected:
    enum class Emphasis { None, Hovered, Selected };

    virtual Emphasis emphasis(const QModelIndex& row) const;
    virtual void paintCell(QPainter& painter, const QRect& box, const QModelIndex& cell, Emphasis emphasis) const;
    /// Called when the row under the pointer has changed; it is invalid over none.
    virtual void pointAt(const QModelIndex& /*row*/) {}

    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    bool viewportEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    int pointedRow_ = -1;
    bool focusRing_ = false;
};

} // namespace newsglass::ui
