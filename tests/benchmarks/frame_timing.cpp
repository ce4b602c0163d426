#include "frame_timing.h"

#include "viz/charts/plot.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QToolTip>
#include <QtEvents>

#include <algorithm>

namespace newsglass::bench {
namespace {

constexpr int frames = 40;

void sendMouse(QWidget& widget, QEvent::Type type, QPointF at, Qt::MouseButtons held) {
    QMouseEvent event(type, at, widget.mapToGlobal(at), type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, held,
                      {});
    QApplication::sendEvent(&widget, &event);
}

void send(QWidget& widget, QEvent&& event) {
    QApplication::sendEvent(&widget, &event);
}

void turnWheel(QWidget& widget, int notches) {
    const QPointF at = QRectF(widget.rect()).center();
    send(widget, QWheelEvent(at, widget.mapToGlobal(at), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false));
}

/// From spot to spot over all that are in sight, so that each frame has a change to draw.
void timeHover(viz::Canvas& canvas, Timings& timings) {
    const QRectF inSight = canvas.visibleRegion().boundingRect();
    std::vector<QPointF> places;
    for (int spot = 0; spot < canvas.spotCount(); ++spot) {
        if (const QRectF box = canvas.spotBox(spot); !box.isEmpty() && inSight.contains(box.center())) {
            places.push_back(box.center());
        }
    }
    const std::size_t stride = std::max<std::size_t>(places.size() / frames, 1);
    for (std::size_t frame = 0; frame < frames && !places.empty(); ++frame) {
        timings.measure([&] { sendMouse(canvas, QEvent::MouseMove, places[frame * stride % places.size()], {}); });
    }
    send(canvas, QEvent(QEvent::Leave));
}

void timeKeys(viz::Canvas& canvas, Timings& timings) {
    constexpr std::array keys{Qt::Key_Down, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left, Qt::Key_Up};
    for (std::size_t frame = 0; frame < frames; ++frame) {
        timings.measure([&] { send(canvas, QKeyEvent(QEvent::KeyPress, keys.at(frame % keys.size()), {})); });
    }
    send(canvas, QFocusEvent(QEvent::FocusOut));
    QToolTip::hideText();
}

void timeZoomAndPan(viz::Plot& canvas, Frames& timed) {
    for (int frame = 0; frame < frames; ++frame) {
        timed.zoom.measure([&] { turnWheel(canvas, frame % 10 < 5 ? 1 : -1); });
    }
    // Only a little, so that most of the picture is still in sight.
    turnWheel(canvas, 2);
    const QPointF corner(viz::Canvas::inset + 2, 2);
    sendMouse(canvas, QEvent::MouseButtonPress, corner, Qt::LeftButton);
    QPointF at;
    for (int frame = 0; frame < frames; ++frame) {
        at = corner + QPointF(12, 12) + QPointF(3, 2) * (frame % 8);
        timed.pan.measure([&] { sendMouse(canvas, QEvent::MouseMove, at, Qt::LeftButton); });
    }
    sendMouse(canvas, QEvent::MouseButtonRelease, at, {});
    canvas.resetZoom();
}

void timeScrolling(viz::Canvas& canvas, Timings& timings) {
    constexpr int notch = 60;
    const int reach = std::clamp((canvas.wholeHeight() - canvas.height()) / notch, 1, frames / 2);
    canvas.reveal(-1);
    for (int frame = 0; frame < frames; ++frame) {
        timings.measure([&] { turnWheel(canvas, frame / reach % 2 == 0 ? -1 : 1); });
    }
    send(canvas, QEvent(QEvent::Leave));
}

} // namespace

void Timings::measure(const std::function<void()>& act) {
    QApplication::processEvents();
    QElapsedTimer clock;
    clock.start();
    act();
    // A changed layout asks for its repaint a pass later.
    for (int pass = 0; pass < 3; ++pass) {
        QApplication::processEvents();
    }
    times_.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
}

void Timings::keepSlower(const Timings& other) {
    if (other.percentile(95) > percentile(95)) {
        *this = other;
    }
}

double Timings::percentile(int share) const {
    std::vector<double> sorted = times_;
    std::ranges::sort(sorted);
    return sorted.empty() ? 0 : sorted[(sorted.size() * share + 99) / 100 - 1];
}

QString Timings::text() const {
    return times_.empty() ? "-" : QString::asprintf("%.1f / %.1f", percentile(50), percentile(95));
}

void Frames::keepSlower(const Frames& other) {
    for (const auto kind : {&Frames::hover, &Frames::keys, &Frames::pan, &Frames::zoom}) {
        (this->*kind).keepSlower(other.*kind);
    }
}

Frames timeFrames(viz::Canvas& canvas) {
    Frames timed;
    for (Timings* timings : {&timed.hover, &timed.keys, &timed.pan, &timed.zoom}) {
        timings->subject = canvas.accessibleName();
    }
    timeHover(canvas, timed.hover);
    timeKeys(canvas, timed.keys);
    if (auto* zooming = qobject_cast<viz::Plot*>(&canvas); zooming && zooming->zooms()) {
        timeZoomAndPan(*zooming, timed);
    } else if (canvas.wholeHeight() > canvas.height()) {
        timeScrolling(canvas, timed.pan);
    }
    return timed;
}

} // namespace newsglass::bench
