#include "ui/widgets/row_view.h"

#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace newsglass::ui {
namespace {

constexpr int cellPadding = 8;

Qt::Alignment alignmentOf(const QVariant& value) {
    return value.isValid() ? Qt::Alignment(value.toInt()) : Qt::AlignLeft;
}

/// A delegate that only sizes cells; the view paints them.
class CellSize : public QStyledItemDelegate {
public:
    CellSize(int height, QObject* parent) : QStyledItemDelegate(parent), height_(height) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& cell) const override {
        const auto width = viz::textWidth(cell.data().toString(), viz::font(viz::Type::Row, QFont::DemiBold));
        return {qCeil(width) + 2 * cellPadding + 1, height_};
    }

protected:
    // The base class would toggle a tick box where its own style draws one.
    bool editorEvent(QEvent* /*event*/, QAbstractItemModel* /*model*/, const QStyleOptionViewItem& /*option*/,
                     const QModelIndex& /*cell*/) override {
        return false;
    }

private:
    int height_;
};

class Header : public QHeaderView {
public:
    explicit Header(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {}

    int leading = -1;

protected:
    QSize sectionSizeFromContents(int section) const override {
        const auto title = model()->headerData(section, Qt::Horizontal).toString();
        return {qCeil(viz::textWidth(title, viz::font(viz::Type::Tick, QFont::Medium))) + 2 * cellPadding + 1, 22};
    }

    void paintSection(QPainter* painter, const QRect& box, int section) const override {
        const auto& theme = viz::theme();
        const auto title = model()->headerData(section, Qt::Horizontal).toString();
        const auto alignment = alignmentOf(model()->headerData(section, Qt::Horizontal, Qt::TextAlignmentRole));
        const int padding = alignment.testFlag(Qt::AlignHCenter) ? -2 : cellPadding;
        const bool leads = section == leading;
        painter->fillRect(box, theme.card);
        viz::paintText(*painter, box.adjusted(padding, 0, -padding, -2), title,
                       viz::font(viz::Type::Tick, leads ? QFont::DemiBold : QFont::Medium),
                       leads ? theme.ink : theme.muted, alignment);
        painter->fillRect(box.left(), box.bottom() - 1, box.width(), 1, theme.cardBorder);
        if (leads) {
            painter->fillRect(box.left() + 1, box.bottom() - 2, box.width() - 2, 2, theme.ink);
        }
    }
};

} // namespace

RowView::RowView(const QString& name, int rowHeight, QWidget* parent) : QTreeView(parent) {
    setAccessibleName(name);
    setHeader(new Header(this));
    header()->setMinimumSectionSize(8);
    header()->setStretchLastSection(true);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    setHeaderHidden(true);
    setItemDelegate(new CellSize(rowHeight, this));
    setFrameShape(QFrame::NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setMouseTracking(true);
    setEditTriggers(NoEditTriggers);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void RowView::setLeadingColumn(int column) {
    static_cast<Header*>(header())->leading = column;
    header()->viewport()->update();
}

RowView::Emphasis RowView::emphasis(const QModelIndex& row) const {
    if (selectionModel()->isSelected(row)) {
        return Emphasis::Selected;
    }
    return row.row() == pointedRow_ ? Emphasis::Hovered : Emphasis::None;
}

void RowView::paintCell(QPainter& painter, const QRect& box, const QModelIndex& cell, Emphasis /*emphasis*/) const {
    const auto font = cell.data(Qt::FontRole);
    const auto colour = cell.data(Qt::ForegroundRole);
    viz::paintText(painter, box.adjusted(cellPadding, 0, -cellPadding, 0), cell.data().toString(),
                   font.isValid() ? font.value<QFont>() : viz::font(viz::Type::Row),
                   colour.isValid() ? colour.value<QColor>() : viz::theme().ink,
                   alignmentOf(cell.data(Qt::TextAlignmentRole)));
}

void RowView::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const auto& theme = viz::theme();
    const Emphasis stress = emphasis(index);
    const bool ringed = focusRing_ && hasFocus() && index.row() == currentIndex().row();
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(ringed ? QPen(theme.muted) : Qt::NoPen);
    painter->setBrush(stress == Emphasis::None
                          ? QBrush()
                          : viz::withAlpha(theme.selectedRow, stress == Emphasis::Selected ? 1 : 0.55));
    painter->drawRoundedRect(QRectF(0.5, option.rect.top() + 0.5, viewport()->width() - 1, option.rect.height() - 1),
                             viz::metric::controlRadius, viz::metric::controlRadius);
    for (int column = 0; column < header()->count(); ++column) {
        if (!isColumnHidden(column)) {
            const QRect box(columnViewportPosition(column), option.rect.top(), columnWidth(column),
                            option.rect.height());
            paintCell(*painter, box, index.siblingAtColumn(column), stress);
        }
    }
    painter->restore();
}

bool RowView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::Leave) {
        const auto row =
            event->type() == QEvent::Leave ? QModelIndex() : indexAt(static_cast<QMouseEvent*>(event)->pos());
        if (row.row() != pointedRow_) {
            pointedRow_ = row.row();
            pointAt(row);
            viewport()->update();
        }
    }
    return QTreeView::viewportEvent(event);
}

void RowView::focusInEvent(QFocusEvent* event) {
    focusRing_ = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    // Not QTreeView's, which would make the first row current, and so select what nobody chose.
    QAbstractScrollArea::focusInEvent(event); // NOLINT(bugprone-parent-virtual-call)
    viewport()->update();
}

} // namespace newsglass::ui
