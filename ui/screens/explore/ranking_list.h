#pragma once

#include "ui/screens/explore/article_list.h"
#include "ui/screens/explore/ranking_model.h"

namespace newsglass::ui {

/// The candidates with their rank under each model, the top three as badges, and arrows for what an edit moved.
class RankingList : public ArticleList {
    Q_OBJECT
public:
    explicit RankingList(Exploration& exploration);

protected:
    const Article& articleAt(int row) const override { return ranking_->articleAt(row); }
    const std::string& selectedArticle() const override { return exploration().selection().candidate(); }
    void selectArticle(const std::string& article) override { exploration().selection().selectCandidate(article); }
    void extendMenu(QMenu& menu, int row) override;
    QRect headlineBox(int row) const override;
    void paintCell(QPainter& painter, const QRect& box, const QModelIndex& cell, Emphasis emphasis) const override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The name of the icon that marks a candidate as clicked or shown, if it needs one.
    QString outcomeIcon(int row) const;
    void addWriteButton();
    void fitColumns();
    void paintRank(QPainter& painter, QRectF box, const QModelIndex& cell, Emphasis emphasis) const;

    RankingModel* ranking_;
    int sortColumn_ = 1;
    int rankWidth_ = 0;
    int amountWidth_ = 0; ///< The room in the sorted column for how far a row moved.
};

} // namespace newsglass::ui
