#include "viz/canvas/canvas.h"

#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

#include <QApplication>
#include <QScrollBar>
#include <QToolTip>
#include <QtEvents>
#include <QtMath>

#include <limits>

namespace newsglass::viz {
namespace {

// A translucent grey suits both themes.
constexpr auto scrollStyle = "QScrollBar:vertical { background: transparent; border: none; width: 6px; margin: 0; }"
                             "QScrollBar::handle:vertical { background: rgba(133, 145, 160, 120); border-radius: 2px;"
                             "  min-height: 24px; margin: 0 0 0 2px; }"
                             "QScrollBar::add-line, QScrollBar::sub-line { height: 0; }"
                             "QScrollBar::add-page, QScrollBar::sub-page { background: none; }";

} // namespace

Canvas::Canvas(const QString& name, QWidget* parent, Hover hover)
    : QWidget(parent), scroll_(new QScrollBar(Qt::Vertical, this)), hover_(hover) {
    setAccessibleName(name);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    scroll_->setAccessibleName(name);
    scroll_->setStyleSheet(scrollStyle);
    scroll_->setSingleStep(24);
    scroll_->setRange(0, 0);
    scroll_->hide();
    connect(scroll_, &QScrollBar::valueChanged, this, qOverload<>(&QWidget::update));
    connect(scroll_, &QScrollBar::actionTriggered, this, [this] { revealed_ = -1; });
}

int Canvas::spotCount() {
    settle();
    return static_cast<int>(spots().size());
}

QRectF Canvas::spotBox(int spot) {
    settle();
    return exists(spot) ? spots()[spot].translated(inset, -scroll_->value()) : QRectF();
}

void Canvas::reveal(int spot) {
    revealed_ = spot;
    if (spot < 0) {
        scroll_->setValue(0);
    } else if (!stale_) {
        scrollTo(spot);
    }
}

int Canvas::neededHeight(int width) {
    const double needed = arrange({std::max(width - 2.0 * inset, 1.0), 0}).height;
    rearrange();
    return qCeil(needed);
}

void Canvas::setEmptyText(const QString& text) {
    emptyText_ = text;
    update();
}

void Canvas::rearrange() {
    stale_ = true;
    if (isVisible()) {
        settle();
    }
    update();
}

QPointF Canvas::toContent(QPointF position) const {
    return position + QPointF(-inset, scroll_->value());
}

QPointF Canvas::directionOf(int key) {
    return {static_cast<double>((key == Qt::Key_Right) - (key == Qt::Key_Left)),
            static_cast<double>((key == Qt::Key_Down) - (key == Qt::Key_Up))};
}

bool Canvas::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::Resize:
        stale_ = true;
        settle();
        break;
    case QEvent::Show:
        settle();
        break;
    case QEvent::Leave:
        setHovered(-1);
        break;
    case QEvent::FocusIn: {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason) {
            settle();
            moveCursor(exists(cursor_) ? cursor_ : spotTowards({}));
        }
        break;
    }
    case QEvent::FocusOut:
        if (cursorShown_) {
            hideCursor();
            setHovered(-1);
        }
        break;
    case QEvent::ToolTip: {
        const auto* help = static_cast<QHelpEvent*>(event);
        const int spot = spotAt(help->pos());
        QToolTip::showText(help->globalPos(), spot < 0 ? QString() : plainTooltip(describe(spot)), this,
                           grown(spotBox(spot), 2).toAlignedRect());
        return true;
    }
    default:
        break;
    }
    return QWidget::event(event);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    const int spot = spotAt(event->position());
    if (spot != hovered_ && spot >= 0) {
        hideCursor();
    }
    setHovered(spot);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->position();
    hideCursor();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    const bool dragged = (event->position() - pressedAt_).manhattanLength() >= QApplication::startDragDistance();
    const int spot = spotAt(event->position());
    if (event->button() == Qt::LeftButton && !dragged && spot >= 0) {
        cursor_ = spot;
        emit picked(spot);
    }
}

void Canvas::wheelEvent(QWheelEvent* event) {
    if (scroll_->maximum() == 0) {
        event->ignore();
        return;
    }
    revealed_ = -1;
    const int pixels = event->pixelDelta().isNull() ? event->angleDelta().y() / 2 : event->pixelDelta().y();
    scroll_->setValue(scroll_->value() - pixels);
    setHovered(spotAt(event->position()));
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    settle();
    const int key = event->key();
    if (const QPointF direction = directionOf(key); !direction.isNull() && !(event->modifiers() & Qt::AltModifier)) {
        moveCursor(spotTowards(direction));
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) && exists(cursor_)) {
        emit picked(cursor_);
    } else if (key == Qt::Key_PageDown || key == Qt::Key_PageUp) {
        scroll_->triggerAction(key == Qt::Key_PageUp ? QScrollBar::SliderPageStepSub : QScrollBar::SliderPageStepAdd);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Canvas::settle() {
    if (!stale_ && arrangedFor_ == theme().mode) {
        return;
    }
    stale_ = false;
    arrangedFor_ = theme().mode;
    arrangement_ = arrange(room());
    bands_.clear();
    findLitWords();
    const int overflow = spots().empty() ? 0 : std::max(0, qFloor(arrangement_.height) - height());
    scroll_->setRange(0, overflow);
    scroll_->setPageStep(height());
    scroll_->setGeometry(width() - 6, 0, 6, height());
    scroll_->setVisible(overflow > 0);
    scrollTo(revealed_);
}

void Canvas::findLitWords() {
    litWords_.clear();
    for (int spot = 0; !litWord_.isEmpty() && spot < std::ssize(spots()); ++spot) {
        if (exists(spot) && litWord_.compare(wordOf(spot), Qt::CaseInsensitive) == 0) {
            litWords_.push_back(spot);
        }
    }
}

void Canvas::scrollTo(int spot) {
    if (exists(spot)) {
        const QRectF box = grown(spots()[spot], std::min(16, height() / 8));
        scroll_->setValue(std::min(std::max(scroll_->value(), qCeil(box.bottom()) - height()), qFloor(box.top())));
    }
}

bool Canvas::exists(int spot) const {
    return spot >= 0 && spot < std::ssize(spots()) && !spots()[spot].isEmpty();
}

int Canvas::spotAt(QPointF position) {
    settle();
    // Where spots overlap, the smallest wins, so that a word is found inside its row; among equals, the nearest.
    const QPointF point = toContent(position);
    int best = -1;
    std::pair least(std::numeric_limits<double>::max(), 0.0);
    for (int i = 0; i < std::ssize(spots()); ++i) {
        const QRectF& box = spots()[i];
        // Written out, this passes over 20,000 spots in less time than an index of them would take to make.
        if (point.y() >= box.top() - 1 && point.y() <= box.bottom() + 1 && point.x() >= box.left() - 1 &&
            point.x() <= box.right() + 1 && !box.isEmpty()) {
            const std::pair cost(std::round(box.width() * box.height()), QLineF(point, box.center()).length());
            if (cost < least) {
                least = cost;
                best = i;
            }
        }
    }
    return best;
}

int Canvas::spotTowards(QPointF direction) const {
    int best = -1;
    double least = std::numeric_limits<double>::max();
    for (int i = 0; i < std::ssize(spots()); ++i) {
        if (!exists(i)) {
            continue;
        }
        if (!exists(cursor_)) {
            return i;
        }
        const QPointF step = spots()[i].center() - spots()[cursor_].center();
        const double ahead = QPointF::dotProduct(step, direction);
        const double aside = std::abs(step.x() * direction.y() - step.y() * direction.x());
        if (ahead > 1 && ahead + 4 * aside < least) {
            least = ahead + 4 * aside;
            best = i;
        }
    }
    return best;
}

void Canvas::setHovered(int spot) {
    if (spot == hovered_) {
        return;
    }
    repaintSpot(std::exchange(hovered_, spot));
    repaintSpot(spot);
    emit hovered(spot);
}

void Canvas::moveCursor(int spot) {
    if (!exists(spot)) {
        return;
    }
    repaintSpot(std::exchange(cursor_, spot));
    cursorShown_ = true;
    scrollTo(spot);
    setAccessibleDescription(describe(spot));
    QToolTip::showText(mapToGlobal(spotBox(spot).bottomLeft().toPoint()), plainTooltip(describe(spot)), this);
    repaintSpot(spot);
    setHovered(spot);
}

void Canvas::hideCursor() {
    if (std::exchange(cursorShown_, false)) {
        repaintSpot(cursor_);
        repaintSpot(hovered_);
    }
}

} // namespace newsglass::viz
