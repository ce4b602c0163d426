#include "viz/widgets/label.h"

#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>
#include <QtMath>

namespace newsglass::viz {

Label::Label(Type type, QColor Theme::* colour, const QString& text, QWidget* parent)
    : QWidget(parent), type_(type), colour_(colour) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setText(text);
}

void Label::setText(const QString& text) {
    text_ = text;
    setAccessibleName(text);
    updateGeometry();
    update();
}

void Label::setMaximumLines(int lines) {
    maximumLines_ = lines;
    QSizePolicy policy(QSizePolicy::Preferred, lines > 1 ? QSizePolicy::Preferred : QSizePolicy::Fixed);
    policy.setHeightForWidth(lines > 1);
    setSizePolicy(policy);
}

QSize Label::sizeHint() const {
    return {qCeil(textWidth(text_, viz::font(type_))) + 1, lineHeight()};
}

QSize Label::minimumSizeHint() const {
    return {0, lineHeight()};
}

int Label::heightForWidth(int width) const {
    return lineHeight() * std::max(1, static_cast<int>(lines(width).size()));
}

bool Label::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && lines(width()).join(' ') != text_.simplified()) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainTooltip(text_), this);
        return true;
    }
    return QWidget::event(event);
}

void Label::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QRectF box(0, 0, width(), lineHeight());
    for (const QString& line : lines(width())) {
        paintText(painter, box, line, viz::font(type_), theme().*colour_);
        box.translate(0, lineHeight());
    }
}

QStringList Label::lines(int width) const {
    return wrapped(text_, viz::font(type_), width, maximumLines_);
}

int Label::lineHeight() const {
    return qRound(viz::font(type_).pixelSize() * 1.36);
}

} // namespace newsglass::viz
