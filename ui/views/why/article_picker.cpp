#include "ui/views/why/article_picker.h"

#include "ui/widgets/row_view.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QStandardItemModel>

namespace newsglass::ui {
namespace {

enum ItemRole { IdRole = Qt::UserRole, CategoryRole };

class ChoiceList : public RowView {
public:
    explicit ChoiceList(const viz::CategoryMarks& marks)
        : RowView(ArticlePicker::tr("Matching articles"), viz::metric::rankingRow), marks_(marks) {}

protected:
    void paintCell(QPainter& painter, const QRect& box, const QModelIndex& cell, Emphasis /*emphasis*/) const override {
        const QString note = cell.data(Qt::AccessibleDescriptionRole).toString();
        const QFont small = viz::font(viz::Type::Caption);
        const QRectF text = QRectF(box).adjusted(26, 0, -8, 0);
        marks_.mark(cell.data(CategoryRole).toString()).paint(painter, {box.left() + 13.0, text.center().y()});
        viz::paintText(painter, text.adjusted(0, 0, -viz::textWidth(note, small) - 10, 0), cell.data().toString(),
                       viz::font(viz::Type::Row), viz::theme().ink);
        viz::paintText(painter, text, note, small, viz::theme().muted, Qt::AlignRight);
    }

private:
    const viz::CategoryMarks& marks_;
};

} // namespace

ArticlePicker::ArticlePicker(const QString& prompt, std::shared_ptr<const viz::CategoryMarks> marks, QWidget* opener)
    : Panel({}, opener),
      marks_(std::move(marks)),
      field_(new QLineEdit),
      choices_(new QStandardItemModel(0, 1, this)),
      list_(new ChoiceList(*marks_)),
      note_(caption()) {
    setWindowFlags(Qt::Popup);
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMouseReplay);
    setFixedSize(440, 360);
    field_->setAccessibleName(prompt);
    field_->setPlaceholderText(prompt);
    list_->setModel(choices_);
    list_->setEditTriggers({});
    list_->setFocusProxy(field_);
    auto* layout = column(8, {10, 10, 10, 8});
    layout->addWidget(field_);
    layout->addWidget(list_, 1);
    layout->addWidget(note_);
    setLayout(layout);

    connect(field_, &QLineEdit::textChanged, this, [this](const QString& text) {
        searching_ = true;
        chooseOnArrival_ = false;
        emit searched(text.trimmed().toStdString());
    });
    connect(list_, &QTreeView::clicked, this, [this](const QModelIndex& row) { choose(row.row()); });
}

void ArticlePicker::open() {
    const QWidget& opener = *parentWidget();
    const int rightmost = opener.window()->mapToGlobal(QPoint(opener.window()->width() - width() - 16, 0)).x();
    const QPoint below = opener.mapToGlobal(QPoint(0, opener.height() + 4));
    move(std::min(below.x(), rightmost), below.y());
    show();
    field_->setFocus();
    searching_ = true;
    emit searched({});
}

void ArticlePicker::setChoices(const std::vector<Choice>& choices) {
    say(choices.empty()          ? tr("No headline holds that")
        : choices.size() < limit ? viz::counted(std::ssize(choices), "article")
                                 : tr("The first %1; type to narrow them down").arg(limit));
    for (const auto& [article, note] : choices) {
        auto* item = new QStandardItem(headline(*article));
        item->setData(viz::fromUtf8(article->id), IdRole);
        item->setData(viz::fromUtf8(article->category), CategoryRole);
        item->setAccessibleDescription(note);
        item->setToolTip(viz::plainTooltip(item->text()));
        choices_->appendRow(item);
    }
    list_->setCurrentIndex(choices_->index(0, 0));
    if (std::exchange(chooseOnArrival_, false)) {
        choose(0);
    }
}

void ArticlePicker::say(const QString& text) {
    searching_ = false;
    choices_->setRowCount(0);
    note_->setText(text);
}

void ArticlePicker::keyPressEvent(QKeyEvent* event) {
    const int row = list_->currentIndex().row();
    const int step = (event->key() == Qt::Key_Down) - (event->key() == Qt::Key_Up);
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        chooseOnArrival_ = searching_;
        choose(searching_ ? -1 : row);
    } else if (step == 0) {
        Panel::keyPressEvent(event);
    } else if (choices_->hasIndex(row + step, 0)) {
        list_->setCurrentIndex(choices_->index(row + step, 0));
    }
}

void ArticlePicker::paintEvent(QPaintEvent* event) {
    Panel::paintEvent(event);
    QPainter painter(this);
    painter.setPen(viz::theme().controlBorder);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void ArticlePicker::choose(int row) {
    if (choices_->hasIndex(row, 0)) {
        close();
        emit chosen(choices_->index(row, 0).data(IdRole).toString().toStdString());
    }
}

} // namespace newsglass::ui
