#pragma once

#include "ui/explore/exploration.h"
#include "ui/widgets/row_view.h"

namespace newsglass::ui {

/// The headline, labels, abstract and id, then `remark`.
QString articleTooltip(const Article& article, const QString& remark = {});

/// Rows of articles that follow the selection and the hovered article, and change them.
class ArticleList : public RowView {
    Q_OBJECT
protected:
    ArticleList(const QString& name, int rowHeight, Exploration& exploration);

    virtual const Article& articleAt(int row) const = 0;
    /// The id that the selection holds for this list.
    virtual const std::string& selectedArticle() const = 0;
    virtual void selectArticle(const std::string& article) = 0;
    virtual void extendMenu(QMenu& /*menu*/) {}

    /// Makes the selected article's row current, and brings it into view if `reveal`.
    void follow(bool reveal);
    /// The category's mark, then the headline.
    void paintHeadline(QPainter& painter, QRect box, const Article& article, Emphasis emphasis) const;
    Exploration& exploration() const { return exploration_; }

    Emphasis emphasis(const QModelIndex& row) const override;
    void pointAt(const QModelIndex& row) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    Exploration& exploration_;
    bool following_ = false;
};

} // namespace newsglass::ui
