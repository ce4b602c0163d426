#include "viz/widgets/legend.h"

#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

#include <QtMath>

namespace newsglass::viz {

Legend::Legend(int rampWidth, QWidget* parent) : QWidget(parent), rampWidth_(rampWidth) {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Legend::setScale(const QString& title, const Scale& scale) {
    title_ = title;
    scale_ = scale;
    setAccessibleName(tr("%1, from %2 to %3").arg(title, shortNumber(scale.minimum()), shortNumber(scale.maximum)));
    updateGeometry();
    update();
}

QSize Legend::sizeHint() const {
    return {qCeil(textWidth(title_, viz::font(Type::Caption))) + 8 + rampWidth_, 28};
}

void Legend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLegend(painter, rect(), rampWidth_, title_, scale_);
}

void paintLegend(QPainter& painter, const QRectF& box, double rampWidth, const QString& title, const Scale& scale) {
    const QRectF ramp(box.right() - rampWidth, box.top() + 5, rampWidth, 8);
    paintText(painter, {box.left(), box.top() + 1, box.width() - rampWidth - 7, 16}, title, viz::font(Type::Caption),
              theme().secondary);

    QLinearGradient gradient(ramp.topLeft(), ramp.topRight());
    const auto& stops = scale.ramp().stops;
    for (std::size_t i = 0; i < stops.size(); ++i) {
        gradient.setColorAt(static_cast<double>(i) / static_cast<double>(stops.size() - 1), stops[i]);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(gradient);
    painter.drawRoundedRect(ramp, 2, 2);

    const QFont type = viz::font(Type::Tick);
    const QRectF ticks(ramp.left(), box.top() + 15, ramp.width(), 13);
    const QString middle = shortNumber((scale.minimum() + scale.maximum) / 2);
    const QString end = shortNumber(scale.maximum);
    paintText(painter, ticks, shortNumber(scale.minimum()), type, theme().muted);
    paintText(painter, ticks, end, type, theme().muted, Qt::AlignRight);
    if (scale.even > 0) {
        const double x = ramp.left() + ramp.width() * scale.position(scale.even);
        const QString even = QObject::tr("even");
        const double reach = textWidth(even, type) / 2 + 1;
        painter.fillRect(QRectF(x - 0.5, ramp.top() - 2, 1, ramp.height() + 4), theme().ink);
        const double centre =
            std::min(std::max(x, ramp.left() + reach + 8), ramp.right() - textWidth(end, type) - reach - 2);
        paintText(painter, {centre - reach, ticks.top(), 2 * reach, ticks.height()}, even, type, theme().secondary,
                  Qt::AlignHCenter);
    } else if (textWidth(middle, type) / 2 + textWidth(end, type) + 5 < ticks.width() / 2) {
        paintText(painter, ticks, middle, type, theme().muted, Qt::AlignHCenter);
    }
}

} // namespace newsglass::viz
