#include "ui/screens/story/bookmark_list.h"

#include "ui/state/edit_wording.h"
#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"
#include "viz/canvas/theme.h"

#include <QMouseEvent>

namespace newsglass::ui {

/// The list's model. It copies the bookmarks, so that it changes only between the signals that say so.
class BookmarkList::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void assign(std::vector<Bookmark> bookmarks) {
        beginResetModel();
        bookmarks_ = std::move(bookmarks);
        endResetModel();
    }

    void reword(const Bookmark& bookmark) {
        const int row = rowOf(bookmark.id);
        bookmarks_.at(row) = bookmark;
        emit dataChanged(index(row), index(row));
    }

    /// A bookmark's row, or the number of rows if it has none.
    int rowOf(store::BookmarkId id) const {
        return static_cast<int>(std::ranges::find(bookmarks_, id, &Bookmark::id) - bookmarks_.begin());
    }

    store::BookmarkId idAt(int row) const { return bookmarks_.at(row).id; }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(bookmarks_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Bookmark& bookmark = bookmarks_[index.row()];
        const auto& edits = bookmark.view.edits;
        switch (role) {
        case Qt::DisplayRole:
            return bookmark.title;
        case Qt::ToolTipRole:
            return viz::plainTooltip(bookmark.title);
        case Qt::AccessibleDescriptionRole:
            return viewName(bookmark) + (edits.empty() ? QString() : " · " + describeEdits(edits.begin()->second));
        default:
            return {};
        }
    }

private:
    std::vector<Bookmark> bookmarks_;
};

BookmarkList::BookmarkList(Story& story) : RowView(tr("Bookmarks"), 44), story_(story), rows_(new Model(this)) {
    setModel(rows_);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& row) {
        if (row.isValid()) {
            current_ = rows_->idAt(row.row());
            emit picked();
        }
    });
    connect(&story, &Story::changed, this, &BookmarkList::refresh);
    connect(&story, &Story::added, this,
            [this](store::BookmarkId id) { setCurrentIndex(rows_->index(rows_->rowOf(id))); });
    connect(&story, &Story::reworded, this, [this](store::BookmarkId id) { rows_->reword(*story_.find(id)); });
    connect(&story, &Story::switched, this, [this] { setCurrentIndex({}); });
    refresh();
}

const Bookmark* BookmarkList::current() const {
    return story_.find(current_);
}

void BookmarkList::moveCurrent(int steps) {
    const int from = currentIndex().row();
    if (const int to = from + steps; from >= 0 && steps != 0 && to >= 0 && to < rows_->rowCount({})) {
        story_.move(from, to);
    }
}

void BookmarkList::refresh() {
    const int former = std::max(0, currentIndex().row());
    rows_->assign(story_.bookmarks());
    if (story_.bookmarks().empty()) {
        emit picked();
    } else {
        setCurrentIndex(rows_->index(current() ? rows_->rowOf(current_) : std::min(former, rows_->rowCount({}) - 1)));
    }
}

void BookmarkList::paintCell(QPainter& painter, const QRect& box, const QModelIndex& cell, Emphasis emphasis) const {
    const auto& theme = viz::theme();
    const QRect upper(box.left() + 34, box.top() + 5, box.width() - 42, 18);
    viz::paintText(painter, QRect(box.left(), upper.top(), 24, upper.height()), QString::number(cell.row() + 1),
                   viz::font(viz::Type::Control), theme.muted, Qt::AlignRight);
    viz::paintText(painter, upper, cell.data().toString(),
                   viz::font(viz::Type::Row, emphasis == Emphasis::Selected ? QFont::DemiBold : QFont::Medium),
                   theme.ink);
    viz::paintText(painter, upper.translated(0, 17), cell.data(Qt::AccessibleDescriptionRole).toString(),
                   viz::font(viz::Type::Caption), theme.muted);
}

void BookmarkList::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        RowView::mouseMoveEvent(event);
    } else if (const QModelIndex under = indexAt(event->pos()); under.isValid()) {
        moveCurrent(under.row() - currentIndex().row());
    }
}

} // namespace newsglass::ui
