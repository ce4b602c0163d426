#include "ui/views/deepvt/timeline.h"

#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

#include <QApplication>
#include <QKeyEvent>

#include <algorithm>

namespace newsglass::ui::deepvt {

Timeline::Timeline(QWidget* parent) : ColumnChart(tr("The clicks over time"), parent) {}

int Timeline::columnNearest(double x) const {
    const auto distance = [x](const QRectF& column) { return std::abs(column.center().x() - x); };
    return static_cast<int>(std::ranges::min_element(spots(), {}, distance) - spots().begin());
}

bool Timeline::isDragging() const {
    return drag_ && drag_->now && drag_->from < std::ssize(spots());
}

void Timeline::letGo() {
    drag_.reset();
    unsetCursor();
    update();
}

void Timeline::draw(QPainter& painter, const QRectF& exposed) const {
    ColumnChart::draw(painter, exposed);
    if (!isDragging()) {
        return;
    }
    const viz::Theme& colours = viz::theme();
    painter.fillRect(spots()[drag_->from], viz::withAlpha(colours.card, 0.7));
    const int to = columnNearest(*drag_->now);
    if (const QRectF& target = spots()[to]; to != drag_->from) {
        const double gap = to < drag_->from ? target.left() : target.right();
        viz::paintRounded(painter, {gap - 1.5, 0, 3, target.height()}, 1.5, colours.ink);
    }
    const QString& label = data().columns[drag_->from].label;
    const QFont type = viz::font(viz::Type::Caption, QFont::DemiBold);
    QRectF held = viz::centredAt({0, 11}, {std::min(viz::textWidth(label, type), 220.0) + 17, 20});
    held.moveLeft(std::max(std::min(*drag_->now - held.width() / 2, room().width() - held.width()), 0.0));
    viz::paintRounded(painter, held, 5, colours.ink);
    viz::paintText(painter, held.adjusted(8, 0, -8, 0), label, type, colours.card);
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    const QPointF point = toContent(event->position());
    if (event->button() == Qt::LeftButton && spotCount() > 1 && spots()[columnNearest(point.x())].contains(point)) {
        drag_ = Drag{columnNearest(point.x()), point.x()};
    }
    ColumnChart::mousePressEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    const double x = toContent(event->position()).x();
    if (drag_ && (drag_->now || std::abs(x - drag_->start) >= QApplication::startDragDistance())) {
        drag_->now = x;
        setCursor(Qt::ClosedHandCursor);
        update();
    } else {
        ColumnChart::mouseMoveEvent(event);
    }
}

void Timeline::mouseReleaseEvent(QMouseEvent* event) {
    const int from = isDragging() ? drag_->from : -1;
    letGo();
    if (from < 0) {
        ColumnChart::mouseReleaseEvent(event);
    } else if (const int to = columnNearest(toContent(event->position()).x()); to != from) {
        emit dropped(from, to);
    }
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && drag_) {
        letGo();
    } else {
        ColumnChart::keyPressEvent(event);
    }
}

} // namespace newsglass::ui::deepvt
