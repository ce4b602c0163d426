#pragma once

#include "ui/screens/explore/exploration.h"
#include "ui/widgets/row_view.h"

namespace newsglass::ui {

/// An article's tooltip: the headline, labels, abstract and id, then `remark`.
QString articleTooltip(const Article& article, const QString& remark = {});

/// Rows of articles that follow the selection and the hovered article, and change them. Each can be edited.
class ArticleList : public RowView {
    Q_OBJECT
protected:
    ArticleList(const QString& name, int rowHeight, Exploration& exploration);

    virtual const Article& articleAt(int row) const = 0;
    /// The id that the selection holds for this list.
    virtual const std::string& selectedArticle() const = 0;
    virtual void selectArticle(const std::string& article) = 0;
    /// Adds the edits that only this list offers.
    virtual void extendMenu(QMenu& menu, int row) = 0;
    /// Where `paintHeadline` paints, in the viewport.
    virtual QRect headlineBox(int row) const = 0;

    /// Makes the selected article's row current, and brings it into view if `reveal`.
    void follow(bool reveal);
    /// Paints the category's mark, the headline, a tag if it is edited or new, and under the pointer a pencil.
    void paintHeadline(QPainter& painter, int row, Emphasis emphasis) const;
    /// Paints a tag at the right of `box`. Returns its width.
    static int paintTag(QPainter& painter, const QRect& box, const QString& text);
    Exploration& exploration() const { return exploration_; }

    Emphasis emphasis(const QModelIndex& row) const override;
    void pointAt(const QModelIndex& row) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    QRect pencilBox(int row) const;
    void editRow(int row);
    /// Repaints only the rows of the article that was hovered and of the one that is.
    void followHover();

    int pointedRow_ = -1;
    std::string hovered_;
    Exploration& exploration_;
    bool following_ = false;
};

} // namespace newsglass::ui
