#pragma once

#include "viz/category_marks.h"
#include "viz/theme.h"

#include <QImage>

#include <unordered_map>

namespace newsglass::viz {

/// Very many small, translucent marks. On a raster device each kind is drawn once and stamped into an image, which is
/// kept until the marks change. Any other device gets a shape for each.
class MarkLayer {
public:
    struct Item {
        QPointF centre;
        Mark mark;
        MarkStyle style = MarkStyle::Filled;
        bool faint = false;
    };

    /// Later items lie on top. Each is about `size` across, and what is outside `room` is not drawn.
    void set(std::vector<Item> items, double size, QSizeF room);
    void draw(QPainter& painter, const QRectF& exposed);

private:
    void drawShape(QPainter& painter, const Item& item, QPointF centre) const;
    const QImage& stampOf(const Item& item);
    void stampAll();

    std::vector<Item> items_;
    double size_ = 0;
    QSizeF room_;

    double scale_ = 0; ///< Of the image and the stamps, in device pixels for each logical one.
    ThemeMode mode_ = ThemeMode::Light;
    std::unordered_map<int, QImage> stamps_;
    QImage image_;
    bool stale_ = true;
};

} // namespace newsglass::viz
