#include "ui/export/pdf_writer.h"

#include "ui/export/pdf_text.h"

#include <set>

namespace newsglass::ui {
namespace {

QByteArray clipTo(const QPainterPath& path) {
    return pathText(path, pdfPathSyntax) + (path.fillRule() == Qt::WindingFill ? "W n\n" : "W* n\n");
}

QByteArray shadingOf(const QLinearGradient& gradient) {
    QGradientStops stops = gradient.stops();
    if (stops.front().first > 0) {
        stops.prepend({0, stops.front().second});
    }
    if (stops.back().first < 1) {
        stops.append({1, stops.back().second});
    }
    QByteArray pieces;
    QByteArrayList bounds;
    for (qsizetype stop = 1; stop < stops.size(); ++stop) {
        pieces += "<< /FunctionType 2 /Domain [0 1] /N 1 /C0 [" + pdfColour(stops[stop - 1].second) + "] /C1 [" +
                  pdfColour(stops[stop].second) + "] >>";
        bounds.append(decimal(stops[stop].first, 4));
    }
    bounds.removeLast();
    const QLineF along(gradient.start(), gradient.finalStop());
    return "<< /ShadingType 2 /ColorSpace /DeviceRGB /Extend [true true] /Coords [" +
           decimals({along.x1(), along.y1(), along.x2(), along.y2()}) +
           "] /Function << /FunctionType 3 /Domain [0 1] /Functions [" + pieces + "] /Bounds [" + bounds.join(' ') +
           "] /Encode [" + QByteArray("0 1 ").repeated(stops.size() - 1) + "] >> >>";
}

/// The pages' operators, and the resources that they name.
class Pages {
public:
    QByteArray draw(const Figure::Text& text) { return fillWith(text.colour) + text_.show(text); }

    QByteArray draw(const Figure::Shape& shape) {
        const QByteArray path = pathText(shape.path, pdfPathSyntax);
        QByteArray drawn;
        if (path.isEmpty()) {
            return drawn;
        }
        if (const QGradient* gradient = shape.fill.gradient()) {
            // A shading has one opacity throughout.
            const QGradientStops stops = gradient->stops();
            drawn = "q " + opacity((stops.front().second.alpha() + stops.back().second.alpha()) / 2) +
                    clipTo(shape.path) + "/S" + decimal(static_cast<double>(shadings_.size())) + " sh Q\n";
            shadings_.append(shadingOf(*static_cast<const QLinearGradient*>(gradient)));
        } else if (shape.fill.style() != Qt::NoBrush) {
            drawn = fillWith(shape.fill.color()) + path + (shape.path.fillRule() == Qt::WindingFill ? "f\n" : "f*\n");
        }
        return shape.pen.style() == Qt::NoPen ? drawn : drawn + strokeWith(shape.pen) + path + "S\n";
    }

    QByteArray addResources(PdfFile& file) const {
        QByteArray entries = "<< " + text_.addResources(file) + " /ExtGState <<";
        for (const int alpha : alphas_) {
            const QByteArray share = decimal(alpha / 255.0, 3);
            entries += " /A" + decimal(alpha) + " << /ca " + share + " /CA " + share + " >>";
        }
        entries += " >> /Shading <<";
        for (int number = 0; const QByteArray& shading : shadings_) {
            entries += " /S" + decimal(number++) + ' ' + shading;
        }
        return entries + " >> >>";
    }

private:
    QByteArray opacity(int alpha) {
        alphas_.insert(alpha);
        return "/A" + decimal(alpha) + " gs ";
    }

    QByteArray fillWith(const QColor& colour) { return opacity(colour.alpha()) + pdfColour(colour) + " rg\n"; }

    QByteArray strokeWith(const QPen& pen) {
        const char* cap = pen.capStyle() == Qt::RoundCap ? "1" : pen.capStyle() == Qt::SquareCap ? "2" : "0";
        const char* join = pen.joinStyle() == Qt::RoundJoin ? "1" : pen.joinStyle() == Qt::BevelJoin ? "2" : "0";
        return opacity(pen.color().alpha()) + pdfColour(pen.color()) + " RG " + decimal(pen.widthF()) + " w " + cap +
               " J " + join + " j [" + dashText(pen) + "] 0 d\n";
    }

    PdfText text_;
    std::set<int> alphas_;
    QByteArrayList shadings_;
};

} // namespace

QByteArray pdfOf(const Figure& figure, const FigureInfo& info) {
    return pdfOf(std::span(&figure, 1), info);
}

QByteArray pdfOf(std::span<const Figure> figures, const FigureInfo& info) {
    constexpr double longestSide = 14'400; // The most points that viewers must be able to show.
    Pages drawing;
    std::vector<std::pair<QSizeF, QByteArray>> drawn;
    for (const Figure& figure : figures) {
        const double scale = std::min(72.0 / 96, longestSide / figure.size.height());
        const QSizeF size = QSizeF(figure.size) * scale;
        QByteArray operators = decimals({scale, 0, 0, -scale, 0, size.height()}, 5) + " cm\n";
        for (const Figure::Step& step : figure.steps) {
            operators += "q " + (step.clip < 0 ? QByteArray() : clipTo(figure.clips[step.clip])) +
                         std::visit([&](const auto& each) { return drawing.draw(each); }, step.drawn) + "Q\n";
        }
        drawn.emplace_back(size, std::move(operators));
    }

    PdfFile file;
    const QByteArray resources = drawing.addResources(file);
    const QByteArray parent = file.upcoming(2 * static_cast<int>(drawn.size()));
    QByteArrayList kids;
    for (const auto& [size, operators] : drawn) {
        const QByteArray contents = file.addStream({}, operators);
        kids.append(file.add("<< /Type /Page /Parent " + parent + " /MediaBox [" +
                             decimals({0, 0, size.width(), size.height()}) + "] /Resources " + resources +
                             " /Contents " + contents + " >>"));
    }
    const QByteArray pages =
        file.add("<< /Type /Pages /Count " + QByteArray::number(kids.size()) + " /Kids [" + kids.join(' ') + "] >>");
    const QByteArray catalogue = file.add("<< /Type /Catalog /Pages " + pages + " >>");
    const QByteArray about = file.add("<< /Creator (Newsglass) /Title <feff" + utf16Hex(info.description) +
                                      "> /Subject <feff" + utf16Hex(info.source) + "> >>");
    return file.finish(catalogue, about);
}

} // namespace newsglass::ui
