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
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setLayoutDirection(Qt::LayoutDirectionAuto);
    const QTransform enlarged = QTransform::fromScale(scale, scale);
    int clip = -1;
    for (const Figure::Step& step : figure.steps) {
        painter.setTransform(enlarged);
        if (step.clip != std::exchange(clip, step.clip)) {
            clip < 0 ? painter.setClipping(false) : painter.setClipPath(figure.clips[clip]);
        }
        if (const auto* shape = std::get_if<Figure::Shape>(&step.drawn)) {
            painter.setPen(shape->pen);
            painter.setBrush(shape->fill);
            painter.drawPath(shape->path);
        } else {
            const auto& text = std::get<Figure::Text>(step.drawn);
            painter.setTransform(text.place, true);
            painter.setFont(text.font);
            painter.setPen(text.colour);
            painter.drawText(QPointF(), text.text);
        }
    }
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
