#include "ui/screens/explore/ranking_list.h"

#include "ui/screens/explore/edit/article_editor.h"
#include "ui/screens/explore/edit/edit_steps.h"
#include "ui/screens/explore/edit/edit_widgets.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QtMath>

namespace newsglass::ui {
namespace {

constexpr int arrowWidth = 8;
/// The width that the headlines' column needs for its title and the whole text of its button.
constexpr int roomToWrite = 170;

void paintArrow(QPainter& painter, QPointF centre, bool up) {
    const double tip = up ? -4 : 4;
    painter.setPen(QPen(up ? viz::theme().effectUp : viz::theme().effectDown, 1.3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(centre - QPointF(0, tip), centre + QPointF(0, tip));
    for (const double side : {-2.5, 2.5}) {
        painter.drawLine(centre + QPointF(0, tip), centre + QPointF(side, tip * 0.3));
    }
}

bool ranksOther(const Exploration& exploration) {
    return exploration.scene() && !exploration.scene()->otherRanks.empty();
}

} // namespace

RankingList::RankingList(Exploration& exploration)
    : ArticleList(tr("Ranking"), viz::metric::rankingRow, exploration), ranking_(new RankingModel(exploration, this)) {
    setModel(ranking_);
    setHeaderHidden(false);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionsClickable(true);
    connect(header(), &QHeaderView::sectionClicked, this, [this, &exploration](int column) {
        if (column == ranking_->otherColumn()) {
            exploration.sortByOther();
        } else if (column > 0) {
            exploration.chooseModel(std::string(ranking_->modelOf(column)));
        }
    });
    connect(&exploration.selection(), &Selection::candidateChanged, this, [this] { follow(true); });
    connect(ranking_, &RankingModel::modelReset, this, [this] {
        follow(false);
        if (this->exploration().scope() == SceneScope::Catalogue) {
            scrollToTop();
        }
    });
    connect(ranking_, &RankingModel::layoutChanged, this, [this] {
        // In a catalogue the top is the news, and the selected article may be a thousand rows down.
        if (this->exploration().scope() == SceneScope::Impression ||
            this->exploration().whatIf().wrote(selectedArticle())) {
            scrollToTop();
            follow(true);
        }
    });
    connect(&exploration, &Exploration::changed, this, &RankingList::fitColumns);
    addWriteButton();
    fitColumns();
}

void RankingList::addWriteButton() {
    // The headlines' column title has room to spare, which the panel's heading has not.
    auto* write = editButton(tr("Write an article"), "add", tr("Write a new candidate and see where it ranks"),
                             Qt::CTRL | Qt::SHIFT | Qt::Key_N);
    write->setParent(header());
    write->setEnabled(false);
    write->setAccessibleName(write->text());
    const auto place = [this, write, keys = write->shortcut()] {
        write->setText(columnWidth(0) < roomToWrite ? tr("Write") : write->accessibleName());
        write->setShortcut(keys); // A new text takes them away.
        write->adjustSize();
        write->move(columnWidth(0) - write->width() - 6, 0);
    };
    // Queued, as the headlines' column takes up the slack only after the others have been resized.
    connect(header(), &QHeaderView::sectionResized, write, place, Qt::QueuedConnection);
    connect(ranking_, &RankingModel::modelReset, write,
            [this, write] { write->setEnabled(exploration().scene() != nullptr); });
    connect(write, &QPushButton::clicked, this, [this] { ArticleEditor::write(exploration(), *this); });
}

void RankingList::keyPressEvent(QKeyEvent* event) {
    if (const std::string article = selectedArticle();
        event->key() == Qt::Key_Delete && exploration().whatIf().wrote(article)) {
        discardArticle(exploration(), article);
    } else {
        ArticleList::keyPressEvent(event);
    }
}

void RankingList::extendMenu(QMenu& menu, int row) {
    const auto original = originalOf(exploration(), articleAt(row).id);
    menu.addAction(tr("Pin as the rival"), this,
                   [this, original] { exploration().selection().selectRival(original->id); })
        ->setEnabled(!original->missing && original->id != exploration().selection().candidate());
    menu.addAction(tr("Add as a click"), this, [this, original] { addClick(exploration(), original); })
        ->setEnabled(!original->missing);
    if (exploration().whatIf().wrote(original->id)) {
        menu.addAction(tr("Discard this article"), Qt::Key_Delete, this,
                       [this, original] { discardArticle(exploration(), original->id); });
    }
    menu.addSeparator();
    for (const std::string& model : exploration().openWorkspace().models()) {
        if (exploration().openWorkspace().activeRun(model)) {
            menu.addAction(viz::withoutShortcut(tr("Sort by %1").arg(modelName(model))), this,
                           [this, model] { exploration().chooseModel(model); });
        }
    }
    if (!exploration().baseline().empty()) {
        menu.addAction(tr("Hide the baseline"), &exploration(), &Exploration::hideBaseline);
    }
    if (ranksOther(exploration())) {
        menu.addAction(tr("Sort by the other system"), &exploration(), &Exploration::sortByOther);
    }
}

void RankingList::fitColumns() {
    const auto digits = QString(QString::number(ranking_->rowCount()).size(), '0');
    const int numberWidth = qCeil(viz::textWidth(digits, viz::font(viz::Type::Caption, QFont::DemiBold)));
    const bool edited = !exploration().whatIf().empty();
    const auto sortModel = exploration().sortsByOther() ? std::string() : exploration().sortModel();
    setColumnHidden(ranking_->otherColumn(), !ranksOther(exploration()));
    const OpenWorkspace& workspace = exploration().openWorkspace();
    const bool hasConnected = std::ranges::count(workspace.recommenders(), Origin::Connected, &Run::origin) > 0;
    rankWidth_ = std::max(edited ? 19 : 22, numberWidth + 2);
    amountWidth_ = edited ? numberWidth + 1 : 0;
    for (int column = 1; column < ranking_->columnCount(); ++column) {
        const std::string_view model = ranking_->modelOf(column);
        if (!model.empty()) {
            // Beside the user's own models, those of ours that are not trained take no room.
            const bool idle = hasConnected && !workspace.activeRun(model) && !workspace.connectedModel(model);
            setColumnHidden(column, isBaseline(model) ? model != exploration().baseline() : idle);
        }
        const bool sorted = model == sortModel;
        const auto title = ranking_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        const int forTitle = qCeil(viz::textWidth(title, viz::font(viz::Type::Tick, QFont::DemiBold))) + 6;
        const int forRank = rankWidth_ + 4 + (edited ? arrowWidth : 2) + (sorted ? amountWidth_ : 0);
        setColumnWidth(column, std::max(forTitle, forRank));
        if (sorted) {
            sortColumn_ = column;
        }
    }
    setLeadingColumn(sortColumn_);
}

void RankingList::paintCell(QPainter& painter, const QRect& box, const QModelIndex& cell, Emphasis emphasis) const {
    if (cell.column() > 0) {
        paintRank(painter, box, cell, emphasis);
        return;
    }
    if (const auto picture = outcomeIcon(cell.row()); !picture.isEmpty()) {
        paintIcon(painter, picture, {box.right() - 16.0, QRectF(box).center().y() - 8, 16, 16},
                  picture == "clicked" ? viz::theme().ink : viz::theme().muted);
    }
    paintHeadline(painter, cell.row(), emphasis);
}

QString RankingList::outcomeIcon(int row) const {
    const LoggedAs outcome = ranking_->outcomeAt(row);
    if (outcome == LoggedAs::Clicked) {
        return "clicked";
    }
    return outcome == LoggedAs::Shown && exploration().scope() == SceneScope::Catalogue ? "shown" : "";
}

QRect RankingList::headlineBox(int row) const {
    return visualRect(model()->index(row, 0)).adjusted(8, 0, outcomeIcon(row).isEmpty() ? -2 : -20, 0);
}

void RankingList::paintRank(QPainter& painter, QRectF box, const QModelIndex& cell, Emphasis emphasis) const {
    const auto& theme = viz::theme();
    const int rank = ranking_->rankAt(cell);
    const bool sorted = cell.column() == sortColumn_;
    const double extra = amountWidth_ > 0 ? arrowWidth + (sorted ? amountWidth_ : 0) : 0;
    // A badge holds one digit, however long the column's other ranks are.
    const double side = amountWidth_ > 0 ? 19 : 22;
    const QRectF badge(qRound(box.center().x() - (side + extra) / 2), box.center().y() - 9, side, 18);
    if (rank == 0) {
        viz::paintText(painter, badge, "–", viz::font(viz::Type::Caption), theme.controlBorder, Qt::AlignHCenter);
        return;
    }
    if (ranking_->isTied(cell)) {
        viz::paintText(painter, badge, "=", viz::font(viz::Type::Caption), theme.muted, Qt::AlignHCenter);
        return;
    }
    if (rank <= 3) {
        const QColor pale =
            emphasis == Emphasis::None ? theme.selectedRow : viz::mix(theme.selectedRow, theme.controlBorder, 0.7);
        painter.setPen(Qt::NoPen);
        painter.setBrush(rank == 1 ? theme.ink : pale);
        painter.drawRoundedRect(badge, 5, 5);
    }
    const bool strong = sorted || rank <= 3;
    const QColor ink = strong ? theme.ink : theme.muted;
    auto font = viz::font(viz::Type::Caption, strong ? QFont::DemiBold : QFont::Normal);
    font.setItalic(ranking_->isEstimated(cell));
    const auto text = QString::number(rank);
    viz::paintText(painter, badge.adjusted(-rankWidth_, 0, rankWidth_, 0), text, font, rank == 1 ? theme.card : ink,
                   Qt::AlignHCenter);
    if (const int rise = ranking_->riseAt(cell); rise != 0) {
        // Close to its number, so that it is not taken for the next column's.
        const double end = rank <= 3 ? badge.right() : qRound(badge.center().x() + viz::textWidth(text, font) / 2);
        paintArrow(painter, {end + 4.5, badge.center().y()}, rise > 0);
        if (sorted) {
            viz::paintText(painter, {end + arrowWidth + 1, badge.top(), amountWidth_ + 4.0, badge.height()},
                           QString::number(std::abs(rise)), viz::font(viz::Type::Tick, QFont::DemiBold),
                           rise > 0 ? theme.effectUpText : theme.effectDownText);
        }
    }
}

} // namespace newsglass::ui
