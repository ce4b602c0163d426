#pragma once

#include "ui/export/cff_font.h"
#include "ui/export/pdf_file.h"

#include <QGlyphRun>

#include <map>

namespace newsglass::ui {

/// Sets a figure's text in fonts made for the one file. Each character as a reader sees it, with its accents or as part
/// of a ligature, becomes one glyph that maps back to its letters. So all text can be searched and copied, which Qt's
/// own PDF loses for emoji and for a font's alternate forms.
class PdfText {
public:
    /// The operators that show `text`, in the colour that is set.
    QByteArray show(const Figure::Text& text);
    /// Adds the fonts and the emoji's shapes, and gives their entries for the page's resources.
    QByteArray addResources(PdfFile& file) const;

private:
    /// Letters that are drawn as one, in thousandths of an em.
    struct Cluster {
        QString letters;
        QList<QGlyphRun> runs;
        QPointF origin; ///< On the baseline, in the runs' coordinates.
    };

    struct Face {
        QString name;
        std::vector<Glyph> glyphs{{}};
        QStringList letters{QString()};
        std::map<std::pair<QString, QList<quint32>>, int> numbers;
    };

    static std::vector<Cluster> clustersOf(const QString& text, const QFont& font, double& width);
    int faceFor(const QFont& font);
    int glyphFor(Face& face, const Cluster& cluster, const QFont& font);
    static QByteArray addFont(PdfFile& file, const Face& face);

    std::vector<Face> faces_;
    std::map<QString, QByteArray> emoji_; ///< The operators that draw each.
};

} // namespace newsglass::ui
