#pragma once

#include "ui/screens/story/story.h"
#include "ui/widgets/row_view.h"

namespace newsglass::ui {

/// The story's bookmarks in order, each with its number, title and view. Dragging one moves it.
class BookmarkList : public RowView {
    Q_OBJECT
public:
    explicit BookmarkList(Story& story);

    /// The picked bookmark; null while there are none.
    const Bookmark* current() const;
    void moveCurrent(int steps);

signals:
    /// Emitted when a bookmark is picked, and after the list has changed.
    void picked();

protected:
    void paintCell(QPainter& painter, const QRect& box, const QModelIndex& cell, Emphasis emphasis) const override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    class Model;

    void refresh();

    Story& story_;
    Model* rows_;
    store::BookmarkId current_ = 0;
};

} // namespace newsglass::ui
