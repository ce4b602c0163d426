#pragma once

#include "viz/canvas/category_marks.h"
#include "viz/canvas/theme.h"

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
    /// A pixel of a mark that is not clear, by its offset in the image from the mark's corner.
    struct Dot {
        int offset = 0;
        QRgb colour = 0;
    };

    void drawShape(QPainter& painter, const Item& item, QPointF centre) const;
    const std::vector<Dot>& stampOf(const Item& item);
    void stampAll();

    std::vector<Item> items_;
    double size_ = 0;
    QSizeF room_;

    double scale_ = 0; ///< Of the image and the stamps, in device pixels for each logical one.
    ThemeMode mode_ = ThemeMode::Light;
    std::unordered_map<int, std::vector<Dot>> stamps_;
    int side_ = 0; ///< Of a stamp, and so of the margin around the image, which saves clipping them.
    QImage image_;
    bool stale_ = true;
};

} // namespace newsglass::viz
