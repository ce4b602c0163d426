#include "ui/screens/explore/edit/click_picker.h"

#include "ui/screens/explore/article_list.h"
#include "ui/screens/explore/edit/edit_steps.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStandardItemModel>

namespace newsglass::ui {
namespace {

constexpr int mostMatches = 200;

} // namespace

class ClickPicker::Matches : public RowView {
public:
    explicit Matches(Exploration& exploration)
        : RowView(ClickPicker::tr("Matching articles"), viz::metric::rankingRow), exploration_(exploration) {
        setModel(rows_);
        connect(&exploration, &Exploration::whatIfChanged, viewport(), qOverload<>(&QWidget::update));
    }

    ArticleRef current() const { return currentIndex().isValid() ? articles_[currentIndex().row()] : nullptr; }

    void assign(std::vector<ArticleRef> articles) {
        rows_->setRowCount(0);
        articles_ = std::move(articles);
        for (const ArticleRef& original : articles_) {
            const Article& article = *exploration_.whatIf().versionOf(original);
            auto* item = new QStandardItem(headline(article));
            item->setToolTip(articleTooltip(article));
            rows_->appendRow(item);
        }
        setCurrentIndex(rows_->index(0, 0));
    }

protected:
    void paintCell(QPainter& painter, const QRect& box, const QModelIndex& cell, Emphasis emphasis) const override {
        const auto& theme = viz::theme();
        const Article& article = *exploration_.whatIf().versionOf(articles_[cell.row()]);
        const double middle = QRectF(box).center().y();
        exploration_.openWorkspace().marks()->mark(article.category).paint(painter, {box.left() + 14.0, middle});
        viz::paintText(painter, box.adjusted(27, 0, -114, 0), cell.data().toString(), viz::font(viz::Type::Row),
                       theme.ink);
        viz::paintText(painter, QRect(box.right() - 104, box.top(), 76, box.height()), categoryName(article.category),
                       viz::font(viz::Type::Caption), theme.muted);
        if (const bool clicked = isClicked(article); clicked || emphasis != Emphasis::None) {
            paintIcon(painter, clicked ? "clicked" : "add", {box.right() - 22.0, middle - 7, 14, 14}, theme.ink);
        }
    }

private:
    bool isClicked(const Article& article) const {
        const auto& scene = exploration_.scene();
        return scene && std::ranges::any_of(exploration_.whatIf().clicks(scene->logged),
                                            [&](const Click& click) { return click.article->id == article.id; });
    }

    Exploration& exploration_;
    QStandardItemModel* rows_ = new QStandardItemModel(0, 1, this);
    std::vector<ArticleRef> articles_;
};

ClickPicker::ClickPicker(Exploration& exploration, QWidget* parent)
    : Popover(tr("Add clicks"), parent),
      exploration_(exploration),
      field_(new QLineEdit),
      count_(caption()),
      matches_(new Matches(exploration)),
      notice_(new Notice) {
    field_->setAccessibleName(tr("Find an article"));
    field_->setPlaceholderText(tr("Search the catalogue by headline or id"));
    field_->addAction(icon("search"), QLineEdit::LeadingPosition);
    field_->installEventFilter(this);
    matches_->installEventFilter(this);
    notice_->hide();
    auto* done = button(tr("Done"), Look::Small);

    auto* heading = row(8);
    heading->addWidget(new viz::Label(viz::Type::CardTitle, &viz::Theme::ink, tr("Add clicks")));
    heading->addWidget(count_, 1);
    heading->addWidget(done);
    auto* top = column(8, {8, 0, 8, 0});
    top->addLayout(heading);
    top->addWidget(field_);
    auto* foot = row(0, {8, 0, 8, 0});
    foot->addWidget(caption(tr("Click an article, or press Enter, to add it as the newest click.")));
    auto* layout = column(8, {8, 12, 8, 10});
    layout->addLayout(top);
    layout->addWidget(matches_, 1);
    layout->addWidget(notice_, 1);
    layout->addLayout(foot);
    setLayout(layout);
    setFixedSize(540, 378);
    field_->setFocus();

    connect(done, &QPushButton::clicked, this, &QWidget::close);
    connect(field_, &QLineEdit::textChanged, this, &ClickPicker::search);
    connect(matches_, &QTreeView::clicked, this, &ClickPicker::addCurrent);
    search();
}

bool ClickPicker::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Return || key == Qt::Key_Enter) {
            addWhenFound_ = searching_;
            if (!searching_) {
                addCurrent();
            }
            return true;
        }
        if (watched == field_ && (key == Qt::Key_Up || key == Qt::Key_Down)) {
            QCoreApplication::sendEvent(matches_, event);
            return true;
        }
    }
    return Popover::eventFilter(watched, event);
}

void ClickPicker::search() {
    searching_ = true;
    addWhenFound_ = false;
    count_->setText(tr("Searching…"));
    exploration_.openWorkspace().records().ask(
        this,
        [text = field_->text().trimmed().toStdString()](JobContext& job) {
            const Workspace& workspace = job.client.workspace();
            return workspace.articles(workspace.searchArticles(text, mostMatches));
        },
        [this](std::vector<ArticleRef> articles) { showMatches(std::move(articles)); },
        [this](const QString& message) {
            showMatches({});
            notice_->say(message, tr("Try again"), [this] { search(); });
        });
}

void ClickPicker::showMatches(std::vector<ArticleRef> articles) {
    const auto found = std::ssize(articles);
    searching_ = false;
    count_->setText(found == mostMatches ? tr("The first %1 articles").arg(found) : viz::counted(found, "article"));
    notice_->say(tr("No headline holds those words."), tr("Clear the search"), [this] {
        field_->setFocus();
        field_->clear();
    });
    notice_->setVisible(found == 0);
    matches_->setVisible(found > 0);
    matches_->assign(std::move(articles));
    if (std::exchange(addWhenFound_, false)) {
        addCurrent();
    }
}

void ClickPicker::addCurrent() {
    if (const auto article = matches_->current(); article && exploration_.scene()) {
        addClick(exploration_, article);
        // What is typed next starts another search.
        field_->setFocus();
        field_->selectAll();
    }
}

} // namespace newsglass::ui
