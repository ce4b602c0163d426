#include "ui/export/svg_writer.h"

#include "ui/export/png_writer.h"

#include <QFontMetricsF>

#include <cmath>

namespace newsglass::ui {
namespace {

/// A number with at most this many decimals and no exponent; 0 for what is not finite.
QByteArray decimal(double value, int decimals = 2) {
    QByteArray text = QByteArray::number(std::isfinite(value) ? value : 0, 'f', decimals);
    while (text.contains('.') && (text.endsWith('0') || text.endsWith('.'))) {
        text.chop(1);
    }
    return text == "-0" ? "0" : text;
}

/// Numbers with spaces between them.
QByteArray decimals(const QList<double>& values, int decimals = 2) {
    QByteArrayList texts;
    for (const double value : values) {
        texts.append(decimal(value, decimals));
    }
    return texts.join(' ');
}

QByteArray pathText(const QPainterPath& path) {
    QByteArray text;
    QPointF start;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element point = path.elementAt(index);
        const bool endsPart = index + 1 == path.elementCount() || path.elementAt(index + 1).isMoveTo();
        if (point.isMoveTo()) {
            start = point;
            if (endsPart) {
                continue;
            }
        }
        text += point.isMoveTo() ? 'M' : point.isLineTo() ? 'L' : point.isCurveTo() ? 'C' : ' ';
        text += decimals({point.x, point.y});
        // Qt closes a part by ending it where it began.
        if (endsPart && QPointF(point) == start) {
            text += 'Z';
        }
    }
    return text;
}

/// Text escaped for XML, without the characters that XML cannot hold.
QByteArray escaped(QString text) {
    text.removeIf([](QChar character) { return character < QChar(' ') || character >= QChar(0xFFFE); });
    return text.toHtmlEscaped().toUtf8();
}

QByteArray attribute(const char* name, const QByteArray& value) {
    return ' ' + QByteArray(name) + "=\"" + value + '"';
}

QByteArray transformAttribute(const QTransform& place) {
    const QByteArray numbers =
        decimals({place.m11(), place.m12(), place.m21(), place.m22(), place.dx(), place.dy()}, 4);
    return attribute("transform", "matrix(" + numbers + ')');
}

QByteArray colourAttributes(const char* name, const char* opacity, const QColor& colour) {
    return attribute(name, colour.name().toLatin1()) +
           (colour.alpha() < 255 ? attribute(opacity, decimal(colour.alphaF(), 3)) : QByteArray());
}

QByteArray gradientElement(const QLinearGradient& gradient, const QByteArray& id) {
    QByteArray element =
        "<linearGradient" + attribute("id", id) + attribute("gradientUnits", "userSpaceOnUse") +
        attribute("x1", decimal(gradient.start().x())) + attribute("y1", decimal(gradient.start().y())) +
        attribute("x2", decimal(gradient.finalStop().x())) + attribute("y2", decimal(gradient.finalStop().y())) + '>';
    for (const auto& [position, colour] : gradient.stops()) {
        element += "<stop" + attribute("offset", decimal(position, 4)) +
                   colourAttributes("stop-color", "stop-opacity", colour) + "/>";
    }
    return element + "</linearGradient>\n";
}

QByteArray strokeAttributes(const QPen& pen) {
    if (pen.style() == Qt::NoPen) {
        return {};
    }
    const char* cap = pen.capStyle() == Qt::RoundCap ? "round" : pen.capStyle() == Qt::SquareCap ? "square" : "butt";
    const char* join = pen.joinStyle() == Qt::RoundJoin   ? "round"
                       : pen.joinStyle() == Qt::BevelJoin ? "bevel"
                                                          : "miter";
    QList<double> lengths = pen.dashPattern();
    for (double& length : lengths) {
        length *= pen.widthF();
    }
    const QByteArray dashes = decimals(lengths);
    return colourAttributes("stroke", "stroke-opacity", pen.color()) +
           attribute("stroke-width", decimal(pen.widthF())) + attribute("stroke-linecap", cap) +
           attribute("stroke-linejoin", join) + (dashes.isEmpty() ? dashes : attribute("stroke-dasharray", dashes));
}

/// A shape's SVG element. `id` is for its gradient, if it has one.
QByteArray element(const Figure::Shape& shape, const QByteArray& id) {
    QByteArray before;
    QByteArray fill = attribute("fill", "none");
    if (const QGradient* gradient = shape.fill.gradient()) {
        before = gradientElement(*static_cast<const QLinearGradient*>(gradient), id);
        fill = attribute("fill", "url(#" + id + ')');
    } else if (shape.fill.style() != Qt::NoBrush) {
        fill = colourAttributes("fill", "fill-opacity", shape.fill.color());
    }
    if (shape.path.fillRule() == Qt::WindingFill) {
        fill += attribute("fill-rule", "nonzero");
    }
    return before + "<path" + attribute("d", pathText(shape.path)) + fill + strokeAttributes(shape.pen) + "/>\n";
}

/// A text's words in SVG, each at its own place: viewers differ on spacing, and a tint must stay behind its word.
QByteArray placedWords(const Figure::Text& text, double left) {
    const QFontMetricsF metrics(text.font);
    QByteArray spans;
    for (qsizetype begin = 0; begin < text.text.size();) {
        const qsizetype space = text.text.indexOf(' ', begin);
        const qsizetype end = space < 0 ? text.text.size() : space + 1;
        spans += "<tspan" + attribute("x", decimal(left + metrics.horizontalAdvance(text.text.left(begin)))) + '>' +
                 escaped(text.text.mid(begin, end - begin)) + "</tspan>";
        begin = end;
    }
    return spans;
}

QByteArray element(const Figure::Text& text, const QByteArray& /*id*/) {
    const QTransform& place = text.place;
    const bool upright = place.type() <= QTransform::TxTranslate;
    QByteArray start = "<text";
    if (upright) {
        start += attribute("x", decimal(place.dx())) + attribute("y", decimal(place.dy()));
    } else {
        start += transformAttribute(place);
    }
    start += attribute("font-family", escaped(text.font.family()) + ", sans-serif") +
             attribute("font-size", decimal(text.font.pixelSize())) +
             attribute("font-weight", decimal(text.font.weight())) +
             (text.font.italic() ? attribute("font-style", "italic") : QByteArray()) +
             colourAttributes("fill", "fill-opacity", text.colour) + attribute("xml:space", "preserve");
    if (text.font.wordSpacing() != 0 && text.text.contains(' ') && !text.text.isRightToLeft()) {
        return start + '>' + placedWords(text, upright ? place.dx() : 0) + "</text>\n";
    }
    return start + attribute("textLength", decimal(text.width)) + attribute("lengthAdjust", "spacingAndGlyphs") + '>' +
           escaped(text.text) + "</text>\n";
}

QByteArray element(const Figure::Bitmap& bitmap, const QByteArray& /*id*/) {
    return "<image" + attribute("width", decimal(bitmap.image.width())) +
           attribute("height", decimal(bitmap.image.height())) + transformAttribute(bitmap.place) +
           attribute("xmlns:xlink", "http://www.w3.org/1999/xlink") +
           attribute("xlink:href", "data:image/png;base64," + pngOf(bitmap.image, {}).toBase64()) + "/>\n";
}

} // namespace

QByteArray svgOf(const Figure& figure, const FigureInfo& info) {
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + svgElementOf(figure, info, {});
}

QByteArray svgElementOf(const Figure& figure, const FigureInfo& info, const QByteArray& prefix) {
    const QSizeF size = figure.size;
    QByteArray svg = "<svg" + attribute("xmlns", "http://www.w3.org/2000/svg") +
                     attribute("width", decimal(size.width())) + attribute("height", decimal(size.height())) +
                     attribute("viewBox", decimals({0, 0, size.width(), size.height()})) +
                     attribute("fill-rule", "evenodd") + ">\n<title>" + escaped(info.description) + "</title>\n<desc>" +
                     escaped(info.source) + "</desc>\n";
    for (int number = 0; const QPainterPath& clip : figure.clips) {
        svg += "<clipPath" + attribute("id", prefix + "clip" + decimal(number++)) + "><path" +
               attribute("d", pathText(clip)) + "/></clipPath>\n";
    }
    for (int number = 0; const Figure::Step& step : figure.steps) {
        const QByteArray id = prefix + "fill" + decimal(number++);
        const QByteArray drawn = std::visit([&](const auto& each) { return element(each, id); }, step.drawn);
        svg += step.clip < 0 ? drawn
                             : "<g" + attribute("clip-path", "url(#" + prefix + "clip" + decimal(step.clip) + ')') +
                                   '>' + drawn + "</g>\n";
    }
    return svg + "</svg>\n";
}

} // namespace newsglass::ui
