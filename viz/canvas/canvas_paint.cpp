#include "viz/canvas/canvas.h"
#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

#include <QPaintEngine>
#include <QPaintEvent>
#include <QScrollBar>
#include <QtMath>

namespace newsglass::viz {
namespace {

/// How far a ring or an outline reaches past its spot.
constexpr double ringReach = 4;

/// The region as a few boxes with gaps between them, so that two changes far apart do not repaint all that lies
/// between.
std::vector<QRect> bandsOf(const QRegion& region) {
    constexpr int leastGap = 48;
    constexpr std::size_t most = 4;
    std::vector<QRect> bands;
    for (const QRect& box : region) {
        if (bands.empty() || (box.top() > bands.back().bottom() + leastGap && bands.size() < most)) {
            bands.push_back(box);
        } else {
            bands.back() |= box;
        }
    }
    return bands;
}

} // namespace

int Canvas::wholeHeight() {
    settle();
    return height() + scroll_->maximum();
}

void Canvas::drawWhole(QPainter& painter, int height) {
    settle();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(QRect(0, 0, width(), height), Qt::IntersectClip);
    if (spots().empty()) {
        drawEmptyText(painter);
    } else {
        painter.translate(inset, 0);
        draw(painter, QRectF(-inset, 0, width(), height));
    }
    painter.restore();
}

void Canvas::draw(QPainter& painter, const QRectF& exposed) const {
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        drawStill(painter, exposed);
        return;
    }
    // A multiple of four is a whole number of pixels at the usual scales.
    const int tall = scroll_->maximum() > 0 ? 96 : height() / 4 * 4 + 4;
    const double scale = painter.deviceTransform().m11();
    const int first = qFloor(exposed.top() / tall);
    const int last = qCeil(exposed.bottom() / tall) - 1;
    std::erase_if(bands_, [&](const auto& band) {
        constexpr int spare = 16;
        return band.first < first - spare || band.first > last + spare || band.second.devicePixelRatio() != scale;
    });
    for (int number = first; number <= last; ++number) {
        const QRectF area(-inset, number * tall, width(), tall);
        QPixmap& band = bands_[number];
        if (band.isNull()) {
            band = QPixmap(qCeil(width() * scale), qCeil(tall * scale));
            band.setDevicePixelRatio(scale);
            band.fill(Qt::transparent);
            QPainter into(&band);
            into.setRenderHint(QPainter::Antialiasing);
            into.translate(-area.topLeft());
            drawStill(into, area);
        }
        painter.drawPixmap(area.topLeft(), band);
    }
}

void Canvas::drawHover(QPainter& painter, int spot) const {
    const QRectF& box = spots()[spot];
    if (hover_ == Hover::Wash) {
        paintRounded(painter, box, metric::controlRadius, withAlpha(theme().ink, 0.04));
    } else if (hover_ == Hover::Ring) {
        paintRounded(painter, grown(box, 1), box.height(), {}, theme().ink);
    } else {
        paintRounded(painter, grown(box, 1), metric::cellRadius + 1, {}, theme().muted);
    }
}

void Canvas::repaintSpot(int spot) {
    // A stale arrangement is repainted whole anyway.
    if (!stale_ && exists(spot)) {
        if (const QRect box = grown(spotBox(spot), ringReach).toAlignedRect(); box.intersects(rect())) {
            update(box);
        }
    }
}

void Canvas::setLit(const QString& key) {
    const QString former = std::exchange(lit_, key);
    for (int spot = 0; !stale_ && key != former && spot < std::ssize(spots()); ++spot) {
        if (const QString own = keyOf(spot); !own.isEmpty() && (own == key || own == former)) {
            repaintSpot(spot);
        }
    }
}

void Canvas::setLitWord(const QString& word) {
    if (std::exchange(litWord_, word) != word && !stale_) {
        const auto repaint = [this](int spot) { repaintSpot(spot); };
        std::ranges::for_each(litWords_, repaint);
        findLitWords();
        std::ranges::for_each(litWords_, repaint);
    }
}

void Canvas::paintEvent(QPaintEvent* event) {
    settle();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (spots().empty()) {
        drawEmptyText(painter);
        return;
    }
    for (const QRect& band : bandsOf(event->region())) {
        painter.save();
        // The functions of paint.h skip what lies outside this.
        painter.setClipRect(band);
        painter.translate(inset, -scroll_->value());
        draw(painter, QRectF(toContent(band.topLeft()), band.size()));
        for (const int spot : litWords_) {
            paintRounded(painter, grown(spots()[spot], 1), metric::cellRadius + 1, {}, theme().ink);
        }
        if (cursorShown_ && exists(cursor_)) {
            painter.setPen(QPen(theme().ink, 1.5, Qt::DotLine));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(grown(spots()[cursor_], 1), 4, 4);
        } else if (exists(hovered_)) {
            drawHover(painter, hovered_);
        }
        painter.restore();
    }
    fadeCutEdges(painter);
}

void Canvas::drawEmptyText(QPainter& painter) const {
    const QFont type = viz::font(Type::Row);
    const double measure = std::min(room().width(), 360.0);
    const QStringList lines = wrapped(emptyText_, type, measure, 5);
    const QSizeF size(measure, static_cast<double>(lines.size()) * lineHeight(type));
    paintLines(painter, centredAt(QRectF(rect()).center(), size), lines, type, theme().muted, Qt::AlignHCenter);
}

void Canvas::fadeCutEdges(QPainter& painter) const {
    const auto fade = [&](double edge, double inward) {
        QLinearGradient gradient(0, edge, 0, edge + inward);
        gradient.setColorAt(0, theme().card);
        gradient.setColorAt(1, withAlpha(theme().card, 0));
        painter.fillRect(QRectF(0, edge, width(), inward).normalized(), gradient);
    };
    if (scroll_->value() > 0) {
        fade(0, 12);
    }
    if (scroll_->value() < scroll_->maximum()) {
        fade(height(), -12);
    }
}

} // namespace newsglass::viz
