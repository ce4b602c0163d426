#include "viz/canvas/paint.h"

#include "viz/canvas/text.h"
#include "viz/canvas/text_memo.h"

#include <QTextLayout>

#include <cmath>

namespace newsglass::viz {
namespace {

struct ShapedLine {
    std::shared_ptr<const QTextLayout> layout;
    double width = 0;
    double drop = 0; ///< The distance from the middle of the font's line to its baseline, whatever font an emoji has.
};

ShapedLine shape(const QString& text, const QFont& font) {
    auto layout = std::make_shared<QTextLayout>(text, font);
    layout->setCacheEnabled(true);
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::NoWrap);
    layout->setTextOption(option);
    layout->beginLayout();
    layout->createLine();
    layout->endLayout();
    const QFontMetricsF metrics(font);
    return {layout, layout->lineAt(0).horizontalAdvance(), (metrics.ascent() - metrics.descent()) / 2};
}

} // namespace

bool isExposed(const QPainter& painter, const QRectF& box) {
    return !painter.hasClipping() || painter.clipBoundingRect().intersects(grown(box.normalized(), 2));
}

void paintText(QPainter& painter, const QRectF& box, const QString& text, const QFont& font, const QColor& colour,
               Qt::Alignment alignment) {
    if (text.isEmpty() || box.width() <= 0) {
        return;
    }
    painter.setFont(font);
    painter.setPen(colour);
    // The box may be lower than its text.
    if (!isExposed(painter, centredAt(box.center(), {box.width(), std::max(box.height(), 2.0 * font.pixelSize())}))) {
        return;
    }
    const QString fitted = elided(text, font, box.width());
    if (fitted.isEmpty()) {
        return;
    }
    const ShapedLine shaped = remembered({fitted, font}, [&] { return shape(fitted, font); });
    const double before = alignment.testFlag(Qt::AlignRight) ? 1 : alignment.testFlag(Qt::AlignHCenter) ? 0.5 : 0;
    const QTextLine line = shaped.layout->lineAt(0);
    line.draw(&painter,
              {box.left() + before * (box.width() - shaped.width), box.center().y() + shaped.drop - line.ascent()});
}

void paintTextPair(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                   const QString& detail) {
    paintText(painter, box, text, font, theme().ink);
    const QRectF rest = box.adjusted(textWidth(text, font) + 7, 0, 0, 0);
    // A stump of a few letters would say nothing.
    if (rest.width() >= std::min(textWidth(detail, viz::font(Type::Caption)), 72.0)) {
        paintText(painter, rest, detail, viz::font(Type::Caption), theme().muted);
    }
}

void paintLines(QPainter& painter, const QRectF& box, const QStringList& lines, const QFont& font, const QColor& colour,
                Qt::Alignment alignment) {
    QRectF row(box.topLeft(), QSizeF(box.width(), lineHeight(font)));
    for (const QString& line : lines) {
        paintText(painter, row, line, font, colour, alignment);
        row.translate(0, row.height());
    }
}

double lineHeight(const QFont& font) {
    return std::round(font.pixelSize() * 1.22);
}

void paintRounded(QPainter& painter, const QRectF& box, double radius, const QColor& fill, const QColor& border) {
    painter.setPen(border.isValid() ? QPen(border, 1) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    if (isExposed(painter, box)) {
        const double fitting = std::min({radius, box.width() / 2, box.height() / 2});
        painter.drawRoundedRect(border.isValid() ? grown(box, -0.5) : box, fitting, fitting);
    }
}

void paintValue(QPainter& painter, const QRectF& box, double radius, const Scale& scale, double value) {
    const bool faint = scale.language != Language::Effect && scale.position(value) < 0.3;
    const QColor outline = faint ? scale.ramp().at(0.38) : QColor();
    // An outlined sliver would read as a zero.
    paintRounded(painter, box, radius, faint && box.width() < 7 ? outline : scale.fill(value), outline);
}

void paintBar(QPainter& painter, const QRectF& track, const Scale& scale, double value) {
    paintRounded(painter, track, 2.5, withAlpha(theme().muted, 0.11));
    if (scale.language == Language::Effect) {
        const double middle = std::round(track.center().x());
        const double length = std::max(1.5, track.width() * std::abs(scale.position(value) - 0.5));
        paintRounded(painter, {value < 0 ? middle - length : middle, track.top(), length, track.height()}, 2,
                     value < 0 ? theme().effectDown : theme().effectUp);
        painter.fillRect(QRectF(middle - 0.5, track.top() - 2, 1, track.height() + 4), theme().muted);
    } else if (value > 0) {
        const double length = std::max(3.0, track.width() * scale.position(value));
        paintValue(painter, {track.topLeft(), QSizeF(length, track.height())}, 2.5, scale, value);
    }
    if (scale.even > 0) {
        const double x = std::round(track.left() + track.width() * scale.position(scale.even));
        painter.fillRect(QRectF(x - 0.5, track.top() - 2, 1, track.height() + 4), theme().ink);
    }
}

void paintRing(QPainter& painter, const QRectF& box, double radius) {
    painter.setPen(QPen(theme().ink, 1.6));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(grown(box, 1.2), radius + 1.2, radius + 1.2);
}

void paintRowState(QPainter& painter, const QRectF& row, bool picked, bool lit) {
    if (picked || lit) {
        paintRounded(painter, row, metric::controlRadius, withAlpha(theme().selectedRow, picked ? 1 : 0.55));
    }
}

} // namespace newsglass::viz
