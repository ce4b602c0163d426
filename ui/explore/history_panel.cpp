#include "ui/explore/history_panel.h"

#include "ui/explore/article_list.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/notice.h"
#include "viz/text.h"

#include <QKeyEvent>
#include <QPainter>

namespace newsglass::ui {
namespace {

constexpr int tickColumn = 28;
constexpr int categoryColumn = 76;
constexpr int whenColumn = 46;

class HistoryList : public ArticleList {
public:
    HistoryList(Exploration& exploration, HistoryModel& history)
        : ArticleList(HistoryPanel::tr("History"), viz::metric::historyRow, exploration), history_(history) {
        setModel(&history);
        setAccessibleDescription(HistoryPanel::tr("Space leaves a click out, or puts it back."));
        connect(&exploration.selection(), &Selection::clickChanged, this, [this] { follow(true); });
        connect(&history, &HistoryModel::modelReset, this, [this] {
            scrollToTop();
            follow(true);
        });
    }

protected:
    const Article& articleAt(int row) const override { return history_.articleAt(row); }
    const std::string& selectedArticle() const override { return exploration().selection().click(); }
    void selectArticle(const std::string& article) override { exploration().selection().selectClick(article); }

    void paintCell(QPainter& painter, const QRect& box, const QModelIndex& cell, Emphasis emphasis) const override {
        const auto& theme = viz::theme();
        const Article& article = articleAt(cell.row());
        const auto tick = cell.data(Qt::CheckStateRole);
        const bool counts = tick.toInt() == Qt::Checked;
        if (tick.isValid()) {
            paintTick(painter, {box.left() + 8.0, QRectF(box).center().y() - 7, 14, 14}, counts);
        }
        painter.setOpacity(counts ? 1 : 0.5);
        const QRect when(box.right() - 7 - whenColumn, box.top(), whenColumn, box.height());
        const QRect category(when.left() - categoryColumn, box.top(), categoryColumn, box.height());
        paintHeadline(painter, {QPoint(box.left() + tickColumn + 3, box.top()), category.bottomLeft() - QPoint(10, 0)},
                      article, emphasis);
        const auto small = viz::font(viz::Type::Caption);
        paintText(painter, category, viz::fromUtf8(article.category), small, theme.muted);
        paintText(painter, when, history_.whenText(cell.row()), small, theme.muted, Qt::AlignRight);
    }

    void mousePressEvent(QMouseEvent* event) override {
        if (!togglesTick(*event)) {
            ArticleList::mousePressEvent(event);
        }
    }

    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override {
        // A slip of the hand while ticking must not select the row.
        if (event->pos().x() >= tickColumn) {
            ArticleList::mouseMoveEvent(event);
        }
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Space) {
            toggle(currentIndex());
        } else if (event->key() == Qt::Key_Escape) {
            selectArticle({});
        } else {
            ArticleList::keyPressEvent(event);
        }
    }

private:
    static void paintTick(QPainter& painter, const QRectF& box, bool ticked) {
        const auto& theme = viz::theme();
        painter.setPen(ticked ? theme.secondary : theme.muted);
        painter.setBrush(ticked ? theme.secondary : theme.card);
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 3.5, 3.5);
        if (ticked) {
            paintIcon(painter, theme.mode == viz::ThemeMode::Dark ? "tick_dark" : "tick_light", box, theme.card);
        }
    }

    bool togglesTick(const QMouseEvent& event) {
        return event.button() == Qt::LeftButton && event.pos().x() < tickColumn && toggle(indexAt(event.pos()));
    }

    bool toggle(const QModelIndex& row) {
        const bool ticked = row.data(Qt::CheckStateRole).toInt() == Qt::Checked;
        return history_.setData(row, ticked ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
    }

    HistoryModel& history_;
};

} // namespace

HistoryPanel::HistoryPanel(Exploration& exploration)
    : exploration_(exploration),
      model_(new HistoryModel(exploration, this)),
      count_(caption()),
      hint_(caption(tr("Untick to leave a click out"))),
      restore_(button({}, Look::Small)),
      list_(new HistoryList(exploration, *model_)),
      notice_(new Notice) {
    notice_->say(tr("This reader had not clicked anything yet."));

    auto* heading = row(8, {8, 0, 8, 0});
    heading->addStrut(22);
    heading->addWidget(new viz::Label(viz::Type::CardTitle, &viz::Theme::ink, tr("History")));
    heading->addWidget(count_);
    heading->addStretch();
    heading->addWidget(hint_);
    heading->addWidget(restore_);

    auto* layout = column(2);
    layout->addLayout(heading);
    layout->addWidget(list_, 1);
    layout->addWidget(notice_, 1);
    setLayout(layout);

    connect(restore_, &QPushButton::clicked, this, [this] {
        list_->setFocus();
        exploration_.setWhatIf({});
    });
    connect(&exploration, &Exploration::changed, this, &HistoryPanel::refresh);
    refresh();
}

void HistoryPanel::refresh() {
    const auto& scene = exploration_.scene();
    const int clicks = model_->rowCount();
    const auto leftOut = std::ssize(exploration_.whatIf().leftOut);
    const bool newcomer = scene && clicks == 0;
    QString count;
    if (clicks > 0) {
        count =
            (scene->impression.historyTimes.empty() ? tr("%1 in click order, newest first") : tr("%1, newest first"))
                .arg(viz::counted(clicks, "click"));
        if (clicks > model_->window()) {
            count += tr("; models read the latest %1").arg(model_->window());
        }
    }
    count_->setText(count);
    hint_->setVisible(clicks > 0 && clicks <= model_->window() && leftOut == 0);
    restore_->setText(tr("Put %1 back").arg(viz::counted(leftOut, "click")));
    restore_->setVisible(leftOut > 0);
    list_->setVisible(!newcomer);
    notice_->setVisible(newcomer);
}

} // namespace newsglass::ui
