#include "viz/widgets/segmented_control.h"

#include "viz/canvas/text.h"
#include "viz/canvas/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace newsglass::viz {
namespace {

constexpr int inset = 2;

int segmentWidth(const QString& text) {
    return qRound(textWidth(text, font(Type::Control, QFont::DemiBold))) + (text.size() > 2 ? 22 : 18);
}

} // namespace

SegmentedControl::SegmentedControl(const QString& name, const QStringList& segments, QWidget* parent)
    : QWidget(parent) {
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setSegments(segments);
}

void SegmentedControl::setSegments(const QStringList& segments) {
    segments_ = segments;
    setCurrent(current_);
    updateGeometry();
}

void SegmentedControl::setCurrent(int index) {
    current_ = index >= 0 && index < segments_.size() ? index : 0;
    setAccessibleDescription(segments_.value(current_));
    update();
}

QRect SegmentedControl::segmentRect(int index) const {
    int left = inset;
    for (int i = 0; i < index; ++i) {
        left += segmentWidth(segments_[i]);
    }
    return {left, inset, segmentWidth(segments_.value(index)), height() - 2 * inset};
}

QSize SegmentedControl::sizeHint() const {
    return {segmentRect(static_cast<int>(segments_.size())).left() + inset, metric::controlHeight};
}

void SegmentedControl::paintEvent(QPaintEvent* /*event*/) {
    const Theme& colours = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.45);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.selectedRow);
    painter.drawRoundedRect(rect(), metric::controlRadius + 1, metric::controlRadius + 1);
    for (int i = 0; i < segments_.size(); ++i) {
        const QRectF box = segmentRect(i);
        if (i == current_) {
            painter.setPen(hasFocus() && tabbedTo_ ? QPen(colours.ink, 1.5) : QPen(colours.controlBorder, 1));
            painter.setBrush(colours.card);
            painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), metric::controlRadius - 1,
                                    metric::controlRadius - 1);
        }
        painter.setFont(viz::font(Type::Control, i == current_ ? QFont::DemiBold : QFont::Normal));
        painter.setPen(i == current_ ? colours.ink : colours.secondary);
        painter.drawText(box, Qt::AlignCenter, segments_[i]);
    }
}

void SegmentedControl::mousePressEvent(QMouseEvent* event) {
    for (int i = 0; i < segments_.size(); ++i) {
        if (segmentRect(i).adjusted(0, -inset, 0, inset).contains(event->pos())) {
            choose(i);
            return;
        }
    }
}

void SegmentedControl::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left) {
        choose(current_ - 1);
    } else if (event->key() == Qt::Key_Right) {
        choose(current_ + 1);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void SegmentedControl::focusInEvent(QFocusEvent* event) {
    tabbedTo_ = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    QWidget::focusInEvent(event);
}

void SegmentedControl::choose(int index) {
    if (index != current_ && index >= 0 && index < segments_.size()) {
        setCurrent(index);
        emit chosen(index);
    }
}

} // namespace newsglass::viz
