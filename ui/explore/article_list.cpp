#include "ui/explore/article_list.h"

#include "ui/wording.h"
#include "viz/text.h"

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>

namespace newsglass::ui {

QString articleTooltip(const Article& article, const QString& remark) {
    QStringList labels{viz::fromUtf8(article.category), viz::fromUtf8(article.subcategory), viz::fromUtf8(article.id)};
    labels.removeAll(QString());
    QStringList lines{headline(article), labels.join(" · "), viz::shortened(viz::fromUtf8(article.abstract), 240),
                      remark};
    lines.removeAll(QString());
    return viz::plainTooltip(lines.join('\n'));
}

ArticleList::ArticleList(const QString& name, int rowHeight, Exploration& exploration)
    : RowView(name, rowHeight), exploration_(exploration) {
    const auto& selection = exploration.selection();
    connect(&selection, &Selection::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&selection, &Selection::hoveredChanged, viewport(), qOverload<>(&QWidget::update));
}

void ArticleList::follow(bool reveal) {
    const QScopedValueRollback guard(following_, true);
    const auto holds = [this](int row) { return articleAt(row).id == selectedArticle(); };
    if (!currentIndex().isValid() || !holds(currentIndex().row())) {
        int row = 0;
        while (row < model()->rowCount() && !holds(row)) {
            ++row;
        }
        setCurrentIndex(model()->index(row, 0));
    }
    if (reveal && currentIndex().isValid()) {
        scrollTo(currentIndex());
    }
}

void ArticleList::paintHeadline(QPainter& painter, QRect box, const Article& article, Emphasis emphasis) const {
    const auto& theme = viz::theme();
    exploration_.workbench()
        .marks()
        ->mark(article.category)
        .paint(painter, {box.left() + 6.0, QRectF(box).center().y()});
    box.setLeft(box.left() + 19);
    paintText(painter, box, headline(article),
              viz::font(viz::Type::Row, emphasis == Emphasis::Selected ? QFont::DemiBold : QFont::Normal),
              article.missing ? theme.muted : theme.ink);
}

RowView::Emphasis ArticleList::emphasis(const QModelIndex& row) const {
    const auto& article = articleAt(row.row()).id;
    if (article == selectedArticle()) {
        return Emphasis::Selected;
    }
    return article == exploration_.selection().hovered() ? Emphasis::Hovered : Emphasis::None;
}

void ArticleList::pointAt(const QModelIndex& row) {
    exploration_.selection().hover(row.isValid() ? articleAt(row.row()).id : std::string());
}

void ArticleList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    RowView::currentChanged(current, previous);
    if (current.isValid() && !following_ && !exploration_.isLoading()) {
        selectArticle(articleAt(current.row()).id);
    }
}

void ArticleList::contextMenuEvent(QContextMenuEvent* event) {
    const auto row = event->reason() == QContextMenuEvent::Keyboard ? currentIndex() : indexAt(event->pos());
    if (!row.isValid()) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const Article& article = articleAt(row.row());
    menu->addAction(tr("Copy headline"), [text = headline(article)] { QApplication::clipboard()->setText(text); });
    menu->addAction(tr("Copy article id"),
                    [text = viz::fromUtf8(article.id)] { QApplication::clipboard()->setText(text); });
    extendMenu(*menu);
    menu->popup(event->globalPos());
}

} // namespace newsglass::ui
