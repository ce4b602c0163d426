#include "viz/charts/plot.h"

#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"
#include "viz/charts/axis_ticker.h"

#include <QPicture>

namespace newsglass::viz {
namespace {

const AxisTicker& tickerOf(const QCPAxis* axis) {
    return static_cast<const AxisTicker&>(*axis->ticker());
}

QPointF coordinatesOf(QPointF value, const std::array<QCPAxis*, 2>& axes) {
    return {tickerOf(axes[0]).coordinateOf(value.x()), tickerOf(axes[1]).coordinateOf(value.y())};
}

QCPAxis* addAxis(QCPAxisRect& rect, QCPAxis::AxisType side, const Axis& axis, double pixels) {
    QCPAxis* added = rect.addAxis(side);
    added->setTicker(QSharedPointer<AxisTicker>::create(axis, pixels));
    added->setRange(tickerOf(added).whole());
    added->setBasePen(Qt::NoPen);
    added->setTickPen(Qt::NoPen);
    added->setSubTicks(false);
    added->setPadding(0);
    added->setNumberFormat("g"); // Else it takes "1e−4" apart.
    added->setTickLabels(axis.numbers != Axis::Numbers::None);
    added->setTickLabelFont(font(Type::Tick));
    added->setTickLabelColor(theme().muted);
    added->setTickLabelPadding(side == QCPAxis::atLeft ? 5 : 2);
    added->setLabel(axis.title);
    added->setLabelFont(font(Type::Caption));
    added->setLabelColor(theme().secondary);
    added->setLabelPadding(side == QCPAxis::atLeft ? 4 : 2);
    added->grid()->setVisible(axis.gridded);
    added->grid()->setPen(QPen(theme().grid));
    const bool marksZero = axis.spacing == Axis::Spacing::Even && axis.withSign;
    added->grid()->setZeroLinePen(marksZero ? QPen(theme().controlBorder) : QPen(Qt::NoPen));
    return added;
}

} // namespace

Plot::Plot(const QString& name, QWidget* parent, Hover hover, bool zooms)
    : Canvas(name, parent, hover), chart_(new QCustomPlot(this)), zooms_(zooms) {
    chart_->hide();
    chart_->setBackground(QBrush());
    chart_->plotLayout()->clear();
}

Plot::~Plot() {
    clear();
}

void Plot::clear() {
    chart_->clearPlottables();
    for (const Frame& each : std::exchange(frames_, {})) {
        delete each.rect;
    }
}

Canvas::Arrangement Plot::arrange(QSizeF room) {
    clear();
    return plot(room);
}

void Plot::addFrame(const QRectF& box, const Axis& x, const Axis& y) {
    addAxes(box, x, y, false);
}

void Plot::addRowFrame(const QRectF& box, const Axis& x) {
    const QRectF whole = box.toRect();
    addAxes(whole, x, {.low = whole.top(), .high = whole.bottom(), .numbers = Axis::Numbers::None, .gridded = false},
            true);
}

void Plot::addAxes(const QRectF& box, const Axis& x, const Axis& y, bool rows) {
    auto* rect = new QCPAxisRect(chart_, false);
    const auto side = x.numbers == Axis::Numbers::Above ? QCPAxis::atTop : QCPAxis::atBottom;
    const double upright = box.height() - (rows || x.title.isEmpty() ? 0 : 32); // Less the numbers and title below.
    const std::array axes{addAxis(*rect, side, x, box.width()), addAxis(*rect, QCPAxis::atLeft, y, upright)};
    axes[1]->setRangeReversed(rows);
    for (std::size_t which = 0; zoom_ > 1 && frames_.empty() && which < (rows ? 1 : 2); ++which) {
        const QCPRange whole = axes[which]->range();
        axes[which]->setRange(whole.lower + pan_[which] * whole.size(), whole.size() / zoom_, Qt::AlignLeft);
    }
    rect->setMinimumMargins({});
    rect->setAutoMargins(rows ? QCP::msNone : QCP::msAll);
    // QCustomPlot measures up from a rectangle's last row of pixels, not from its lower edge.
    rect->setOuterRect(box.toRect().translated(0, 1));
    rect->update(QCPLayoutElement::upPreparation);
    rect->update(QCPLayoutElement::upMargins);
    // A title is centred on its axis, and may be longer than that as far as the widget goes.
    axes[0]->setLabel(elided(x.title, viz::font(Type::Caption), 2.0 * (width() - inset - rect->center().x())));
    axes[1]->setLabel(elided(y.title, viz::font(Type::Caption), 2.0 * rect->center().y()));
    frames_.push_back({rect, axes});
}

QCPCurve& Plot::addCurve(const QPolygonF& values) {
    const auto& axes = frames_.back().axes;
    auto* curve = new QCPCurve(axes[0], axes[1]);
    for (const QPointF value : values) {
        const QPointF at = coordinatesOf(value, axes);
        curve->addData(at.x(), at.y());
    }
    return *curve;
}

void Plot::addLine(const QPolygonF& values, const QPen& pen) {
    addCurve(values).setPen(pen);
}

void Plot::addDots(const QPolygonF& values, const Symbol& symbol) {
    constexpr double unscaled = 6;
    QCPCurve& curve = addCurve(values);
    curve.setLineStyle(QCPCurve::lsNone);
    QCPScatterStyle style(symbol.shape, symbol.outline, symbol.fill, unscaled);
    style.setPen(symbol.outline); // Or no outline would mean the line's.
    curve.setScatterStyle(style);
}

void Plot::addShade(QPointF corner, QPointF opposite) {
    QCPCurve& outline = addCurve(QRectF(corner, opposite));
    outline.setPen(Qt::NoPen);
    outline.setBrush(withAlpha(theme().muted, 0.16));
    outline.setAntialiasedFill(false);
}

QPainterPath Plot::circle(double radius) {
    QPainterPath path;
    path.addEllipse(QPointF(), radius, radius);
    return path;
}

QRectF Plot::frame() const {
    return frames_.empty() ? QRect() : frames_.front().rect->rect().translated(0, -1);
}

QPointF Plot::place(QPointF value, std::size_t frame) const {
    const auto& axes = frames_.at(frame).axes;
    const QPointF at = coordinatesOf(value, axes);
    return {axes[0]->coordToPixel(at.x()), axes[1]->coordToPixel(at.y())};
}

QRectF Plot::spotAround(QPointF value, double size) const {
    const QPointF at = place(value);
    return std::isfinite(at.x() + at.y()) && grown(frame(), 1).contains(at) ? centredAt(at, {size, size}) : QRectF();
}

// QCustomPlot draws only with a painter of its own, so its shapes are recorded and replayed.
void Plot::drawStill(QPainter& painter, const QRectF& exposed) const {
    QPicture shapes;
    QCPPainter recorder(&shapes);
    recorder.setMode(QCPPainter::pmVectorized);
    chart_->toPainter(&recorder, width(), std::max(qCeil(exposed.bottom()) + 20, height()));
    recorder.end();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    // A replay is scaled from the screen's resolution to the device's, unlike the rest of a canvas.
    const double scale = static_cast<double>(shapes.logicalDpiX()) / painter.device()->logicalDpiX();
    painter.scale(scale, scale);
    painter.drawPicture(0, 0, shapes);
    painter.restore();
}

void Plot::wheelEvent(QWheelEvent* event) {
    if (zooms_ && wholeHeight() == height()) {
        zoomBy(std::pow(1.2, event->angleDelta().y() / 120.0), toContent(event->position()));
    } else {
        Canvas::wheelEvent(event);
    }
}

void Plot::mousePressEvent(QMouseEvent* event) {
    draggedFrom_ = event->position();
    Canvas::mousePressEvent(event);
}

void Plot::mouseMoveEvent(QMouseEvent* event) {
    if (zoom_ > 1 && event->buttons() & Qt::LeftButton) {
        moveRanges(1, {}, event->position() - std::exchange(draggedFrom_, event->position()));
    } else {
        Canvas::mouseMoveEvent(event);
    }
}

void Plot::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (zooms_ && (key == Qt::Key_Plus || key == Qt::Key_Equal)) {
        zoomIn();
    } else if (zooms_ && key == Qt::Key_Minus) {
        zoomOut();
    } else if (zooms_ && key == Qt::Key_0) {
        resetZoom();
    } else if (zooms_ && !directionOf(key).isNull() && event->modifiers() & Qt::ShiftModifier) {
        moveRanges(1, {}, directionOf(key) * -48);
    } else {
        Canvas::keyPressEvent(event);
    }
}

void Plot::zoomBy(double factor, QPointF fixed) {
    const double before = std::exchange(zoom_, std::clamp(zoom_ * factor, 1.0, 24.0));
    setCursor(zoom_ > 1 ? Qt::OpenHandCursor : Qt::ArrowCursor);
    moveRanges(before / zoom_, fixed, {});
}

void Plot::moveRanges(double scale, QPointF fixed, QPointF pixels) {
    for (std::size_t which = 0; !frames_.empty() && which < 2; ++which) {
        QCPAxis* axis = frames_.front().axes[which];
        const auto coordinate = [&](QPointF at) { return axis->pixelToCoord(which == 0 ? at.x() : at.y()); };
        axis->scaleRange(scale, coordinate(fixed));
        axis->moveRange(coordinate({}) - coordinate(pixels));
        const QCPRange whole = tickerOf(axis).whole();
        pan_[which] = std::clamp((axis->range().lower - whole.lower) / whole.size(), 0.0, 1 - 1 / zoom_);
    }
    rearrange();
}

} // namespace newsglass::viz
