#include "viz/widgets/card.h"

#include "viz/canvas/canvas.h"
#include "viz/canvas/paint.h"
#include "viz/widgets/label.h"

#include <QBoxLayout>
#include <QPaintEvent>

namespace newsglass::viz {

Card::Card(const QString& title, const QString& caption, QWidget* parent)
    : QWidget(parent),
      title_(new Label(Type::CardTitle, &Theme::ink, {}, this)),
      caption_(new Label(Type::Caption, &Theme::muted, {}, this)),
      header_(new QHBoxLayout),
      body_(new QVBoxLayout(this)) {
    auto* texts = new QVBoxLayout;
    texts->setSpacing(1);
    for (Label* label : {title_, caption_}) {
        // A long caption is elided rather than let it widen the card.
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        texts->addWidget(label);
    }
    header_->setSpacing(metric::padding);
    header_->addLayout(texts, 1);
    texts->setAlignment(Qt::AlignTop);
    body_->setContentsMargins(metric::padding, 11, metric::padding, 10);
    body_->setSpacing(6);
    body_->addLayout(header_);
    setTitle(title);
    setCaption(caption);
}

QString Card::title() const {
    return title_->text();
}

QString Card::caption() const {
    return caption_->text();
}

void Card::setTitle(const QString& title) {
    title_->setText(title);
    title_->setHidden(title.isEmpty());
    setAccessibleName(title);
}

void Card::setCaption(const QString& caption) {
    caption_->setText(caption);
    caption_->setHidden(caption.isEmpty());
    setAccessibleDescription(caption);
}

void Card::addLegend(QWidget* legend) {
    header_->addWidget(legend, 0, Qt::AlignTop);
}

void Card::addContent(QWidget* content, int stretch) {
    body_->addWidget(content, stretch);
}

void Card::addCanvas(Canvas* canvas, int stretch) {
    narrowPadding();
    body_->addWidget(canvas, stretch);
}

void Card::addCanvases(QLayout* canvases, int stretch) {
    narrowPadding();
    body_->addLayout(canvases, stretch);
}

QHBoxLayout* Card::addRow() {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(Canvas::inset, 0, Canvas::inset, 0);
    row->setSpacing(8);
    body_->addLayout(row);
    return row;
}

void Card::setNarrow(bool narrow) {
    header_->setDirection(narrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    header_->setSpacing(narrow ? 2 : metric::padding);
    header_->setStretch(0, narrow ? 0 : 1);
    for (Label* label : {title_, caption_}) {
        label->setMaximumLines(narrow ? 4 : 1);
        QSizePolicy policy(QSizePolicy::Ignored, narrow ? QSizePolicy::Minimum : QSizePolicy::Fixed);
        policy.setHeightForWidth(narrow);
        label->setSizePolicy(policy);
    }
}

void Card::narrowPadding() {
    QMargins margins = body_->contentsMargins();
    margins.setLeft(metric::padding - Canvas::inset);
    margins.setRight(metric::padding - Canvas::inset);
    body_->setContentsMargins(margins);
    header_->setContentsMargins(Canvas::inset, 0, Canvas::inset, 0);
}

void Card::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    // Most repaints are of a spot well inside, which needs no outline worked out.
    if (rect().marginsRemoved(QMargins() + metric::cardRadius).contains(event->rect())) {
        painter.fillRect(event->rect(), theme().card);
    } else {
        paintCard(painter, rect());
    }
}

void paintCard(QPainter& painter, const QRectF& box) {
    painter.setRenderHint(QPainter::Antialiasing);
    paintRounded(painter, box, metric::cardRadius, theme().card, theme().cardBorder);
}

} // namespace newsglass::viz
