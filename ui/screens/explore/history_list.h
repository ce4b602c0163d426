#pragma once

#include "ui/screens/explore/article_list.h"
#include "ui/screens/explore/history_model.h"

namespace newsglass::ui {

/// The rows of the history, which can be ticked off, and moved by dragging or by keys.
class HistoryList : public ArticleList {
    Q_OBJECT
public:
    HistoryList(Exploration& exploration, HistoryModel& history);

protected:
    const Article& articleAt(int row) const override { return history_.articleAt(row); }
    const std::string& selectedArticle() const override { return exploration().selection().click(); }
    void selectArticle(const std::string& article) override { exploration().selection().selectClick(article); }
    void extendMenu(QMenu& menu, int row) override;
    QRect headlineBox(int row) const override;
    void paintCell(QPainter& painter, const QRect& box, const QModelIndex& cell, Emphasis emphasis) const override;

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        int row = 0;
        int startY = 0;
        std::optional<int> gap; ///< The row above which it would land; nothing until the pointer has really moved.
    };

    bool togglesTick(const QMouseEvent& event);
    bool toggle(const QModelIndex& row);
    void moveRow(int from, int to);
    void endDrag();

    HistoryModel& history_;
    std::optional<Drag> drag_;
};

} // namespace newsglass::ui
