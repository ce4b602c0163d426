#pragma once

#include "viz/canvas/scale.h"

#include <QTextLayout>

#include <memory>
#include <vector>

namespace newsglass::viz {

/// A text in which some words have a value.
struct TintedPassage {
    struct Word {
        int begin = 0; ///< UTF-16 offsets; words are in order and do not overlap.
        int end = 0;
        double value = 0;
        QString tooltip; ///< The text shown below the word itself.
        bool tinted = true;
        bool struck = false; ///< Struck out, in place of any tint.
        QString key;         ///< The same for every spelling of the word, to light them up together.
    };

    QString text;
    std::vector<Word> words;
    QString remark; ///< A remark that follows the text, set apart from it.

    QString wordText(int word) const { return text.mid(words.at(word).begin, words.at(word).end - words[word].begin); }
    /// Whether the two would be drawn the same, give or take a rounding error in the values.
    bool looksLike(const TintedPassage& other) const;
};

/// A passage broken into lines, with a tint behind each of its words. It holds the colours of the theme it was made in.
class TextFlow {
public:
    struct Style {
        QFont font;
        QColor colour;
        double lineHeight = 20;
        bool marked = false; ///< Whether the few tinted words are bold and outlined, however low their values.
    };

    TextFlow(const TintedPassage& passage, const Scale& scale, const Style& style, QPointF topLeft, double width);

    double bottom() const { return bottom_; }
    /// Each word's box: where it starts, should it break across lines.
    const std::vector<QRectF>& wordBoxes() const { return boxes_; }
    /// Paints the passage, and skips the lines outside `exposed`.
    void paint(QPainter& painter, const QRectF& exposed) const;

private:
    struct Tint {
        QRectF box;
        double value = 0;
        bool struck = false;
    };

    QList<QTextLayout::FormatRange> formatsOf(const TintedPassage& passage) const;
    void placeWord(const TintedPassage& passage, const TintedPassage::Word& word);

    std::unique_ptr<QTextLayout> layout_;
    Scale scale_;
    Style style_;
    std::vector<QRectF> boxes_;
    std::vector<Tint> tints_;
    double bottom_;
};

/// Paints the line through a word that is taken out.
void paintStrike(QPainter& painter, const QRectF& word);
/// Paints the dashed outline that a word that is taken out has in place of its tint.
void paintVacancy(QPainter& painter, const QRectF& box, double radius);

} // namespace newsglass::viz
