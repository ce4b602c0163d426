#pragma once

#include <QFont>
#include <QPainterPath>
#include <QPen>
#include <QTransform>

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
        QTransform place; ///< Takes the origin to the left end of its baseline.
        double width = 0;
    };

    // NOLINTNEXTLINE(bugprone-exception-escape): only a variant without a value could throw when it is moved.
    struct Step {
        std::variant<Shape, Text> drawn;
        int clip = -1; ///< A place in `clips`, or none.
    };

    QSize size;
    std::vector<Step> steps; ///< From the back to the front.
    std::vector<QPainterPath> clips;
};

/// What a file says of itself, apart from its drawing.
struct FigureInfo {
    QString description;
    QString source;
};

/// As SVG and PDF take a number: at most this many decimals, no exponent, and 0 for what is not finite.
QByteArray decimal(double value, int decimals = 2);
/// With spaces between them.
QByteArray decimals(std::initializer_list<double> values, int decimals = 2);

/// The operators of a path, as one format spells them.
struct PathSyntax {
    const char* move;
    const char* line;
    const char* curve;
    const char* close;
    bool operandsFirst;
};

QByteArray pathText(const QPainterPath& path, const PathSyntax& syntax);
/// The lengths of a pen's dashes and gaps, with spaces between them; empty for a solid one.
QByteArray dashText(const QPen& pen);

/// Draws `part` over `figure`, with its top left corner at `corner`.
void overlay(Figure& figure, const Figure& part, QPointF corner, double scale);

} // namespace newsglass::ui
