#include "ui/screens/explore/article_list.h"

#include "ui/screens/explore/edit/article_editor.h"
#include "ui/screens/explore/edit/edit_steps.h"
#include "ui/state/edit_wording.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QtMath>

namespace newsglass::ui {

QString articleTooltip(const Article& article, const QString& remark) {
    QStringList labels{categoryName(article.category), subcategoryName(article.subcategory), viz::fromUtf8(article.id)};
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
    connect(&selection, &Selection::hoveredChanged, this, &ArticleList::followHover);
}

void ArticleList::followHover() {
    const std::string former = std::exchange(hovered_, exploration_.selection().hovered());
    if (former == hovered_) {
        return;
    }
    for (QModelIndex row = indexAt({0, 0}); row.isValid() && visualRect(row).top() < viewport()->height();
         row = indexBelow(row)) {
        if (const std::string& id = articleAt(row.row()).id; id == former || id == hovered_) {
            viewport()->update(0, visualRect(row).top(), viewport()->width(), visualRect(row).height());
        }
    }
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

void ArticleList::paintHeadline(QPainter& painter, int row, Emphasis emphasis) const {
    const auto& theme = viz::theme();
    const Article& article = articleAt(row);
    QRect box = headlineBox(row);
    if (row == pointedRow_ && !article.missing) {
        const QRectF pencil = pencilBox(row);
        paintIcon(painter, "edit", {pencil.center() - QPointF(7, 7), QSizeF(14, 14)}, theme.secondary);
        box.setRight(pencilBox(row).left() - 2);
    }
    if (const auto tag = articleTag(article, exploration_.whatIf()); !tag.isEmpty()) {
        box.setRight(box.right() - paintTag(painter, box, tag) - 4);
    }
    exploration_.openWorkspace()
        .marks()
        ->mark(article.category)
        .paint(painter, {box.left() + 6.0, QRectF(box).center().y()});
    box.setLeft(box.left() + 19);
    viz::paintText(painter, box, headline(article),
                   viz::font(viz::Type::Row, emphasis == Emphasis::Selected ? QFont::DemiBold : QFont::Normal),
                   article.missing ? theme.muted : theme.ink);
}

int ArticleList::paintTag(QPainter& painter, const QRect& box, const QString& text) {
    const auto& theme = viz::theme();
    const auto font = viz::font(viz::Type::Tick, QFont::DemiBold);
    const int width = qCeil(viz::textWidth(text, font)) + 10;
    const QRectF tag(box.right() + 0.5 - width, box.center().y() - 6.5, width, 15);
    painter.setPen(theme.secondary);
    painter.setBrush(theme.card);
    painter.drawRoundedRect(tag, 4, 4);
    viz::paintText(painter, tag, text, font, theme.ink, Qt::AlignHCenter);
    return width;
}

RowView::Emphasis ArticleList::emphasis(const QModelIndex& row) const {
    const auto& article = articleAt(row.row()).id;
    if (article == selectedArticle()) {
        return Emphasis::Selected;
    }
    return article == exploration_.selection().hovered() ? Emphasis::Hovered : Emphasis::None;
}

void ArticleList::pointAt(const QModelIndex& row) {
    pointedRow_ = row.row();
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
    // Its items go by row, so it must not outlive the rows.
    connect(model(), &QAbstractItemModel::modelAboutToBeReset, menu, &QMenu::close);
    menu->addAction(tr("Edit the article…"), Qt::Key_F2, this,
                    [this, article] { ArticleEditor::edit(exploration_, article, *this); })
        ->setEnabled(!article.missing);
    if (exploration_.whatIf().edited.contains(article.id)) {
        menu->addAction(tr("Restore the original"), this,
                        [this, id = article.id] { restoreArticle(exploration_, id); });
    }
    extendMenu(*menu, row.row());
    menu->addSeparator();
    menu->addAction(tr("Copy headline"), [text = headline(article)] { QApplication::clipboard()->setText(text); });
    menu->addAction(tr("Copy article id"),
                    [text = viz::fromUtf8(article.id)] { QApplication::clipboard()->setText(text); });
    for (QAction* action : menu->actions()) {
        action->setShortcutVisibleInContextMenu(true);
    }
    menu->popup(event->globalPos());
}

void ArticleList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_F2) {
        editRow(currentIndex().row());
    } else {
        RowView::keyPressEvent(event);
    }
}

void ArticleList::mouseReleaseEvent(QMouseEvent* event) {
    RowView::mouseReleaseEvent(event);
    const int row = indexAt(event->pos()).row();
    if (event->button() == Qt::LeftButton && row >= 0 && row == pointedRow_ && pencilBox(row).contains(event->pos())) {
        editRow(row);
    }
}

void ArticleList::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        editRow(indexAt(event->pos()).row());
    }
}

QRect ArticleList::pencilBox(int row) const {
    const QRect box = headlineBox(row);
    return box.adjusted(box.width() - 20, 0, 0, 0);
}

void ArticleList::editRow(int row) {
    // A double click on the pencil asks twice.
    if (row >= 0 && !QApplication::activeModalWidget()) {
        ArticleEditor::edit(exploration_, articleAt(row), *this);
    }
}

} // namespace newsglass::ui
