#include "ui/export/png_writer.h"

#include "datasets/error.h"

#include <QBuffer>
#include <QPainter>

#include <cmath>

namespace newsglass::ui {

QImage imageOf(const Figure& figure, double scale) {
    constexpr double mostPixels = 48e6;
    constexpr double longestSide = 32'000; // Qt paints no further.
    const QSizeF size = figure.size;
    scale = std::min({scale, std::sqrt(mostPixels / (size.width() * size.height())), longestSide / size.height()});
    QImage image((size * scale).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setLayoutDirection(Qt::LayoutDirectionAuto);
    painter.scale(scale, scale);
    paintFigure(painter, figure, [&](const Figure::Text& text) {
        painter.setFont(text.font);
        painter.drawText(QPointF(), text.text);
    });
    painter.end();
    return image;
}

QByteArray pngOf(const Figure& figure, const FigureInfo& info, double scale) {
    return pngOf(imageOf(figure, scale), info);
}

QByteArray pngOf(QImage image, const FigureInfo& info) {
    image.setText("Description", info.description);
    image.setText("Source", info.source);
    QBuffer buffer;
    if (!image.save(&buffer, "PNG")) {
        throw Error("There is not enough memory for a picture of this size.");
    }
    return buffer.data();
}

} // namespace newsglass::ui
