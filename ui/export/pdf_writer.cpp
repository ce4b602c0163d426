#include "ui/export/pdf_writer.h"

#include <QBuffer>
#include <QGlyphRun>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBoundaryFinder>
#include <QTextLayout>

#include <algorithm>

namespace newsglass::ui {
namespace {

/// The size at which text is laid out, so that rounding to pixels does not show.
constexpr int em = 1000;

/// Whether a font's glyphs are coloured pictures. Qt's PDF leaves those blank, and gets their widths wrong afterwards.
bool isPictorial(const QRawFont& font) {
    return !font.fontTable("CBLC").isEmpty() || !font.fontTable("CPAL").isEmpty();
}

/// Draws an emoji as a bitmap, with its baseline starting at `x`.
void drawEmoji(QPainter& painter, const QString& letters, QFont font, double x) {
    constexpr int pixels = 128;
    constexpr double scale = static_cast<double>(em) / pixels;
    font.setPixelSize(pixels);
    QImage image(3 * pixels / 2, 3 * pixels / 2, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter own(&image);
    own.setFont(font);
    own.drawText(0, pixels, letters);
    own.end();
    painter.drawImage(QRectF(QPointF(x, -em), QSizeF(image.size()) * scale), image);
}

struct Glyph {
    QRawFont font;
    quint32 index = 0;
    QPointF place;

    bool operator==(const Glyph&) const = default;
};

/// Draws glyphs from left to right, which is the order that viewers find words in.
void drawGlyphs(QPainter& painter, std::vector<Glyph> glyphs) {
    std::ranges::sort(glyphs, {}, [](const Glyph& glyph) { return std::pair(glyph.place.x(), glyph.index); });
    // Each letter of a ligature has brought the whole of it.
    glyphs.erase(std::ranges::unique(glyphs).begin(), glyphs.end());
    for (auto next = glyphs.begin(); next != glyphs.end();) {
        QGlyphRun run;
        run.setRawFont(next->font);
        QList<quint32> indexes;
        QList<QPointF> places;
        for (; next != glyphs.end() && next->font == run.rawFont(); ++next) {
            indexes.append(next->index);
            places.append(next->place);
        }
        run.setGlyphIndexes(indexes);
        run.setPositions(places);
        painter.drawGlyphRun({}, run);
    }
}

/// Draws a line so that it can be searched and copied. Qt maps a glyph back to text only if its font lists it for a
/// character, which Inter's ligatures and alternates are not, as in "24-7". So a character that the font lists gets
/// that plain glyph, in the place that shaping gave it.
void drawSearchable(QPainter& painter, const Figure::Text& text) {
    const double scale = static_cast<double>(text.font.pixelSize()) / em;
    QFont large = text.font;
    large.setPixelSize(em);
    large.setWordSpacing(text.font.wordSpacing() / scale);
    // Qt counts the width of a soft hyphen that it does not show.
    QTextLayout layout(QString(text.text).remove(QChar::SoftHyphen), large);
    layout.setCacheEnabled(true);
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::NoWrap);
    option.setFlags(QTextOption::IncludeTrailingSpaces);
    layout.setTextOption(option);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    // Advances are rounded at the screen's size, so the line is spaced out to the width that it had there.
    const double stretch = std::clamp(text.width / scale / std::max(1.0, line.naturalTextWidth()), 0.9, 1.1);
    painter.scale(scale, scale);

    const QRawFont plain = QRawFont::fromFont(large);
    std::vector<Glyph> glyphs;
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, layout.text());
    for (int begin = 0, end = 0; (end = static_cast<int>(characters.toNextBoundary())) > 0; begin = end) {
        const QString letters = layout.text().mid(begin, end - begin);
        for (const QGlyphRun& run : line.glyphRuns(begin, end - begin)) {
            const QList<QPointF> places = run.positions();
            const double left = places.value(0).x();
            if (isPictorial(run.rawFont())) {
                drawEmoji(painter, letters, large, left * stretch);
                break;
            }
            if (letters.size() == 1 && letters.front().isPrint() && !run.isRightToLeft() &&
                plain.supportsCharacter(letters.front())) {
                glyphs.push_back(
                    {plain, plain.glyphIndexesForString(letters).value(0), {line.cursorToX(begin) * stretch, 0}});
                break;
            }
            const QPointF shift(left * (stretch - 1), -line.ascent());
            for (qsizetype glyph = 0; glyph < places.size(); ++glyph) {
                glyphs.push_back({run.rawFont(), run.glyphIndexes().at(glyph), places[glyph] + shift});
            }
        }
    }
    drawGlyphs(painter, std::move(glyphs));
}

} // namespace

QByteArray pdfOf(std::span<const Figure> figures, const FigureInfo& info) {
    constexpr double longestSide = 14'400; // The most points that viewers must be able to show.
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter writer(&file);
    writer.setCreator("Newsglass");
    writer.setTitle(info.description);
    writer.setResolution(72);
    QPainter painter;
    for (const Figure& figure : figures) {
        const QSizeF pixels = figure.size;
        const QSize points = (pixels * std::min(72.0 / 96, longestSide / pixels.height())).toSize();
        writer.setPageLayout({QPageSize(points, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
        painter.isActive() ? writer.newPage() : painter.begin(&writer);
        painter.setRenderHint(QPainter::LosslessImageRendering);
        painter.setClipping(false);
        painter.setTransform(QTransform::fromScale(points.width() / pixels.width(), points.height() / pixels.height()));
        paintFigure(painter, figure, [&](const Figure::Text& text) { drawSearchable(painter, text); });
    }
    painter.end();
    return file.data();
}

} // namespace newsglass::ui
