#include "ui/screens/explore/history_list.h"

#include "ui/screens/explore/edit/edit_steps.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>

namespace newsglass::ui {
namespace {

constexpr int tickColumn = 28;
constexpr int categoryColumn = 76;
constexpr int whenColumn = 46;
constexpr QKeyCombination newerKeys = Qt::ALT | Qt::Key_Up;
constexpr QKeyCombination olderKeys = Qt::ALT | Qt::Key_Down;

void paintTick(QPainter& painter, const QRectF& box, bool ticked) {
    const auto& theme = viz::theme();
    painter.setPen(ticked ? theme.secondary : theme.muted);
    painter.setBrush(ticked ? theme.secondary : theme.card);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 3.5, 3.5);
    if (ticked) {
        paintIcon(painter, theme.mode == viz::ThemeMode::Dark ? "tick_dark" : "tick_light", box, theme.card);
    }
}

} // namespace

HistoryList::HistoryList(Exploration& exploration, HistoryModel& history)
    : ArticleList(tr("History"), viz::metric::historyRow, exploration), history_(history) {
    setModel(&history);
    setAccessibleDescription(
        tr("Space leaves a click out, or puts it back. Alt+Up and Alt+Down move it. F2 edits it."));
    connect(&exploration.selection(), &Selection::clickChanged, this, [this] { follow(true); });
    connect(&history, &HistoryModel::modelReset, this, [this] {
        endDrag();
        follow(false);
    });
    connect(&history, &HistoryModel::topChanged, this, [this] {
        scrollToTop();
        follow(history_.rowCount() > 0 && history_.clickAt(0).logged);
    });
}

void HistoryList::extendMenu(QMenu& menu, int row) {
    const auto cell = model()->index(row, 0);
    const auto tick = cell.data(Qt::CheckStateRole);
    menu.addAction(tick == Qt::Unchecked ? tr("Put back") : tr("Leave out"), Qt::Key_Space, this,
                   [this, cell] { toggle(cell); })
        ->setEnabled(tick.isValid());
    menu.addAction(tr("Move up, to newer"), newerKeys, this, [this, row] { moveRow(row, row - 1); })
        ->setEnabled(row > 0);
    menu.addAction(tr("Move down, to older"), olderKeys, this, [this, row] { moveRow(row, row + 1); })
        ->setEnabled(row + 1 < history_.rowCount());
    if (!history_.clickAt(row).logged) {
        menu.addAction(tr("Remove this click"), Qt::Key_Delete, this,
                       [this, row] { removeClick(exploration(), history_.placeOf(row)); });
    }
}

QRect HistoryList::headlineBox(int row) const {
    return visualRect(model()->index(row, 0)).adjusted(tickColumn + 3, 0, -(17 + whenColumn + categoryColumn), 0);
}

void HistoryList::paintCell(QPainter& painter, const QRect& box, const QModelIndex& cell, Emphasis emphasis) const {
    const auto& theme = viz::theme();
    const auto tick = cell.data(Qt::CheckStateRole);
    const bool counts = tick.toInt() == Qt::Checked;
    if (tick.isValid()) {
        paintTick(painter, {box.left() + 8.0, QRectF(box).center().y() - 7, 14, 14}, counts);
    }
    painter.setOpacity(counts ? 1 : 0.5);
    paintHeadline(painter, cell.row(), emphasis);
    const QRect when(box.right() - 7 - whenColumn, box.top(), whenColumn, box.height());
    const QRect category(when.left() - categoryColumn, box.top(), categoryColumn, box.height());
    const auto small = viz::font(viz::Type::Caption);
    viz::paintText(painter, category, categoryName(articleAt(cell.row()).category), small, theme.muted);
    if (history_.clickAt(cell.row()).isAsLogged()) {
        viz::paintText(painter, when, history_.whenText(cell.row()), small, theme.muted, Qt::AlignRight);
    } else {
        paintTag(painter, when.translated(3, 0), history_.whenText(cell.row()));
    }
}

void HistoryList::paintEvent(QPaintEvent* event) {
    ArticleList::paintEvent(event);
    if (drag_ && drag_->gap) {
        const int top = visualRect(model()->index(0, 0)).top();
        const double y = std::clamp(top + *drag_->gap * viz::metric::historyRow, 1, viewport()->height() - 1);
        QPainter painter(viewport());
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(viz::theme().ink, 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(8, y), QPointF(viewport()->width() - 8, y));
    }
}

void HistoryList::mousePressEvent(QMouseEvent* event) {
    endDrag();
    if (togglesTick(*event)) {
        return;
    }
    ArticleList::mousePressEvent(event);
    if (const auto row = indexAt(event->pos()); row.isValid() && event->button() == Qt::LeftButton) {
        drag_ = Drag{row.row(), event->pos().y()};
    }
}

void HistoryList::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!togglesTick(*event)) {
        ArticleList::mouseDoubleClickEvent(event);
    }
}

void HistoryList::mouseMoveEvent(QMouseEvent* event) {
    // Not the base class's, which would select each row that a held button passes over.
    const int y = event->pos().y();
    if (!drag_ || !event->buttons().testFlag(Qt::LeftButton) ||
        (!drag_->gap && std::abs(y - drag_->startY) < QApplication::startDragDistance())) {
        return;
    }
    constexpr int step = viz::metric::historyRow;
    const int beyond = y - std::clamp(y, 0, viewport()->height());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + std::clamp(beyond, -step / 2, step / 2));
    const int top = visualRect(model()->index(0, 0)).top();
    drag_->gap = std::clamp((y - beyond - top + step / 2) / step, 0, history_.rowCount());
    viewport()->setCursor(Qt::ClosedHandCursor);
    viewport()->update();
}

void HistoryList::mouseReleaseEvent(QMouseEvent* event) {
    const auto drag = drag_;
    endDrag();
    if (drag && drag->gap) {
        moveRow(drag->row, *drag->gap - (*drag->gap > drag->row ? 1 : 0));
    } else {
        ArticleList::mouseReleaseEvent(event);
    }
}

void HistoryList::keyPressEvent(QKeyEvent* event) {
    const int row = currentIndex().row();
    const QKeyCombination keys(event->modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(event->key()));
    if (event->key() == Qt::Key_Space) {
        toggle(currentIndex());
    } else if (event->key() == Qt::Key_Escape && drag_) {
        endDrag();
    } else if (event->key() == Qt::Key_Escape) {
        selectArticle({});
    } else if (keys == newerKeys || keys == olderKeys) {
        moveRow(row, row + (keys == newerKeys ? -1 : 1));
    } else if (event->key() == Qt::Key_Delete && row >= 0 && !history_.clickAt(row).logged) {
        removeClick(exploration(), history_.placeOf(row));
    } else {
        ArticleList::keyPressEvent(event);
    }
}

bool HistoryList::togglesTick(const QMouseEvent& event) {
    return event.button() == Qt::LeftButton && event.pos().x() < tickColumn && toggle(indexAt(event.pos()));
}

bool HistoryList::toggle(const QModelIndex& row) {
    const bool ticked = row.data(Qt::CheckStateRole).toInt() == Qt::Checked;
    return history_.setData(row, ticked ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
}

void HistoryList::moveRow(int from, int to) {
    if (from != to && std::min(from, to) >= 0 && to < history_.rowCount()) {
        moveClick(exploration(), history_.placeOf(from), history_.placeOf(to));
        setCurrentIndex(model()->index(to, 0));
        scrollTo(currentIndex());
    }
}

void HistoryList::endDrag() {
    drag_.reset();
    viewport()->unsetCursor();
    viewport()->update();
}

} // namespace newsglass::ui
