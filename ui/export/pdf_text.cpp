#include "ui/export/pdf_text.h"

#include "ui/export/tracing.h"

#include <QPainter>
#include <QRawFont>
#include <QTextBoundaryFinder>
#include <QTextLayout>

namespace newsglass::ui {
namespace {

constexpr int em = 1000;

/// Whether its glyphs are coloured pictures. Qt must not be asked for their outlines, or it gets their widths wrong
/// from then on.
bool isPictorial(const QRawFont& font) {
    return !font.fontTable("CBLC").isEmpty() || !font.fontTable("CPAL").isEmpty();
}

/// The operators that draw a character whose font has no outline for it; empty if nothing is to be seen.
QByteArray tracedCharacter(const QString& letters, QFont font) {
    constexpr int pixels = 72;
    constexpr QPoint origin(pixels / 4, 5 * pixels / 4);
    font.setPixelSize(pixels);
    QImage image(2 * pixels, 2 * pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setFont(font);
    painter.drawText(origin, letters);
    painter.end();
    QByteArray layers;
    for (const Figure::Shape& layer : traced(image)) {
        layers +=
            pdfColour(layer.fill.color()) + " rg\n" + pathText(layer.path.translated(-origin), pdfPathSyntax) + "f\n";
    }
    constexpr double scale = static_cast<double>(em) / pixels;
    return layers.isEmpty() ? layers : decimals({scale, 0, 0, scale, 0, 0}, 4) + " cm\n" + layers;
}

QByteArray code(qsizetype glyph) {
    return '<' + QByteArray::number(glyph, 16).rightJustified(4, '0') + '>';
}

QByteArray unicodeMap(const QStringList& letters) {
    constexpr qsizetype longestBlock = 100;
    QByteArray map = "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
                     "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
                     "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
                     "1 begincodespacerange <0000> <ffff> endcodespacerange\n";
    for (qsizetype first = 1; first < letters.size(); first += longestBlock) {
        const qsizetype end = std::min(first + longestBlock, letters.size());
        map += QByteArray::number(end - first) + " beginbfchar\n";
        for (qsizetype glyph = first; glyph < end; ++glyph) {
            map += code(glyph) + " <" + utf16Hex(letters[glyph]) + ">\n";
        }
        map += "endbfchar\n";
    }
    return map + "endcmap CMapName currentdict /CMap defineresource pop end end";
}

} // namespace

std::vector<PdfText::Cluster> PdfText::clustersOf(const QString& text, const QFont& font, double& width) {
    QTextLayout layout(text, font);
    layout.setCacheEnabled(true);
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::NoWrap);
    option.setFlags(QTextOption::IncludeTrailingSpaces);
    layout.setTextOption(option);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    width = line.naturalTextWidth();

    std::vector<Cluster> clusters;
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, text);
    for (int begin = 0, end = 0; (end = static_cast<int>(characters.toNextBoundary())) > 0; begin = end) {
        Cluster cluster{text.mid(begin, end - begin), line.glyphRuns(begin, end - begin)};
        if (cluster.runs.isEmpty() || cluster.runs.front().isEmpty()) {
            continue;
        }
        cluster.origin = {cluster.runs.front().positions().front().x(), line.ascent()};
        const bool ligature = !clusters.empty() && clusters.back().origin == cluster.origin &&
                              clusters.back().runs.front().glyphIndexes() == cluster.runs.front().glyphIndexes();
        if (ligature) {
            clusters.back().letters += cluster.letters;
        } else {
            clusters.push_back(std::move(cluster));
        }
    }
    std::ranges::sort(clusters, {}, [](const Cluster& cluster) { return cluster.origin.x(); });
    return clusters;
}

int PdfText::faceFor(const QFont& font) {
    QString name = font.family() + QString::number(font.weight()) + (font.italic() ? "Italic" : "");
    name.removeIf([](QChar character) { return !character.isLetterOrNumber() || character > QChar('z'); });
    const auto place = std::ranges::find(faces_, name, &Face::name) - faces_.begin();
    if (place == std::ssize(faces_)) {
        faces_.push_back({.name = name});
    }
    return static_cast<int>(place);
}

int PdfText::glyphFor(Face& face, const Cluster& cluster, const QFont& font) {
    const auto [found, isNew] = face.numbers.try_emplace({cluster.letters, cluster.runs.front().glyphIndexes()},
                                                         static_cast<int>(face.glyphs.size()));
    if (isNew) {
        Glyph& glyph = face.glyphs.emplace_back();
        face.letters.append(cluster.letters);
        for (const QGlyphRun& run : cluster.runs) {
            const QList<quint32> indices = run.glyphIndexes();
            const QList<QPointF> advances = run.rawFont().advancesForGlyphIndexes(indices);
            for (qsizetype place = 0; place < indices.size(); ++place) {
                const QPointF offset = run.positions().at(place) - cluster.origin;
                if (!isPictorial(run.rawFont())) {
                    glyph.outline.addPath(run.rawFont().pathForGlyph(indices[place]).translated(offset));
                }
                glyph.advance += qRound(advances.value(place).x());
            }
        }
        if (glyph.outline.isEmpty() && !cluster.letters.trimmed().isEmpty() && !emoji_.contains(cluster.letters)) {
            emoji_[cluster.letters] = tracedCharacter(cluster.letters, font);
        }
    }
    return found->second;
}

QByteArray PdfText::show(const Figure::Text& text) {
    const double size = text.font.pixelSize();
    QFont large = text.font;
    large.setPixelSize(em);
    large.setWordSpacing(text.font.wordSpacing() * em / size);
    double width = 0;
    const std::vector<Cluster> clusters = clustersOf(text.text, large, width);
    if (clusters.empty()) {
        return {};
    }
    // Advances are rounded at the screen's size, so the line is stretched to the width that it had there.
    const double stretch = width > 0 ? std::clamp(text.width * em / size / width, 0.9, 1.1) : 1;
    const int face = faceFor(text.font);
    QByteArray glyphs;
    QByteArray pictures;
    double reached = 0;
    for (const Cluster& cluster : clusters) {
        const int glyph = glyphFor(faces_[face], cluster, text.font);
        const double x = std::round(cluster.origin.x() * stretch);
        glyphs += (x == reached ? QByteArray() : decimal(reached - x)) + code(glyph);
        reached = x + faces_[face].glyphs[glyph].advance;
        if (emoji_.contains(cluster.letters)) {
            pictures += "q " + decimals({size / em, 0, 0, size / em, x * size / em, 0}, 4) + " cm /E" +
                        utf16Hex(cluster.letters) + " Do Q\n";
        }
    }
    const QTransform& place = text.place;
    return decimals({place.m11(), place.m12(), place.m21(), place.m22(), place.dx(), place.dy()}, 4) + " cm\nBT /F" +
           decimal(face) + ' ' + decimal(size) + " Tf 1 0 0 -1 0 0 Tm [" + glyphs + "] TJ ET\n" + pictures;
}

QByteArray PdfText::addFont(PdfFile& file, const Face& face) {
    const QByteArray name = "NEWSGL+" + face.name.toLatin1();
    QByteArrayList widths;
    for (const Glyph& glyph : face.glyphs) {
        widths.append(decimal(glyph.advance));
    }
    const QByteArray program = file.addStream("/Subtype /CIDFontType0C", cffFontOf(name, face.glyphs));
    const QByteArray descriptor =
        file.add("<< /Type /FontDescriptor /FontName /" + name + " /Flags 4 /FontBBox [-500 -400 2000 1200] " +
                 "/ItalicAngle 0 /Ascent 940 /Descent -240 /CapHeight 720 /StemV 80 /FontFile3 " + program + " >>");
    const QByteArray glyphs =
        file.add("<< /Type /Font /Subtype /CIDFontType0 /BaseFont /" + name + " /FontDescriptor " + descriptor +
                 " /CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >> /W [0 [" +
                 widths.join(' ') + "]] >>");
    const QByteArray letters = file.addStream({}, unicodeMap(face.letters));
    return file.add("<< /Type /Font /Subtype /Type0 /BaseFont /" + name + " /Encoding /Identity-H /DescendantFonts [" +
                    glyphs + "] /ToUnicode " + letters + " >>");
}

QByteArray PdfText::addResources(PdfFile& file) const {
    QByteArray entries = "/Font <<";
    for (int number = 0; const Face& face : faces_) {
        entries += " /F" + decimal(number++) + ' ' + addFont(file, face);
    }
    entries += " >> /XObject <<";
    for (const auto& [letters, shapes] : emoji_) {
        entries += " /E" + utf16Hex(letters) + ' ' +
                   file.addStream("/Type /XObject /Subtype /Form /Resources << >> /BBox [-250 -1250 1750 750]", shapes);
    }
    return entries + " >>";
}

} // namespace newsglass::ui
