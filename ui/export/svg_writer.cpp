#include "ui/export/svg_writer.h"

#include <QFontMetricsF>

namespace newsglass::ui {
namespace {

constexpr PathSyntax syntax{"M", "L", "C", "Z", false};

/// Without the characters that XML cannot hold.
QByteArray escaped(QString text) {
    text.removeIf([](QChar character) { return character < QChar(' ') || character >= QChar(0xFFFE); });
    return text.toHtmlEscaped().toUtf8();
}

QByteArray attribute(const char* name, const QByteArray& value) {
    return ' ' + QByteArray(name) + "=\"" + value + '"';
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
    const QByteArray dashes = dashText(pen);
    return colourAttributes("stroke", "stroke-opacity", pen.color()) +
           attribute("stroke-width", decimal(pen.widthF())) + attribute("stroke-linecap", cap) +
           attribute("stroke-linejoin", join) + (dashes.isEmpty() ? dashes : attribute("stroke-dasharray", dashes));
}

/// `id` is for its gradient, if it has one.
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
    return before + "<path" + attribute("d", pathText(shape.path, syntax)) + fill + strokeAttributes(shape.pen) +
           "/>\n";
}

/// Viewers differ on word spacing, and a tint must stay behind its word, so each word is given its place.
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
        start += attribute(
            "transform", "matrix(" +
                             decimals({place.m11(), place.m12(), place.m21(), place.m22(), place.dx(), place.dy()}, 4) +
                             ')');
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
               attribute("d", pathText(clip, syntax)) + "/></clipPath>\n";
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
