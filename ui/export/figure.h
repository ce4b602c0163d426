#pragma once

#include <QFont>
#include <QImage>
#include <QPainterPath>
#include <QPen>
#include <QTransform>

#include <functional>
#include <variant>
#include <vector>

namespace newsglass::ui {

/// A drawing as shapes and text, in the screen's pixels with y running down. Any thread may write it out.
struct Figure {
    struct Shape {
        QPainterPath path;
        QBrush fill; ///< None, a colour or a linear gradient.
        QPen pen = Qt::NoPen;
    };

    /// A stretch of one line, in one font and colour.
    struct Text {
        QString text;
        QFont font;
        QColor colour;
        QTransform place; ///< The transform that takes the origin to the left end of its baseline.
        double width = 0;
    };

    /// Pixels that were painted as such, like an emoji among bare glyphs.
    struct Bitmap {
        QImage image;
        QTransform place; ///< The transform from the image's pixels to the figure's.
    };

    // NOLINTNEXTLINE(bugprone-exception-escape): only a variant without a value could throw when it is moved.
    struct Step {
        std::variant<Shape, Text, Bitmap> drawn;
        int clip = -1; ///< A place in `clips`, or none.
    };

    QSize size;
    std::vector<Step> steps; ///< The drawing, from the back to the front.
    std::vector<QPainterPath> clips;
};

/// A figure file's metadata.
struct FigureInfo {
    QString description;
    QString source;
};

/// Paints `figure` under the painter's transform. `drawText` finds the painter at the text's place, with its colour.
void paintFigure(QPainter& painter, const Figure& figure, const std::function<void(const Figure::Text&)>& drawText);
/// Draws `part` over `figure`, with its top left corner at `corner`.
void overlay(Figure& figure, const Figure& part, QPointF corner, double scale);

} // namespace newsglass::ui
