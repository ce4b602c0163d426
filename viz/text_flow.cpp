#include "viz/text_flow.h"

#include "viz/paint.h"

#include <algorithm>
#include <cmath>

namespace newsglass::viz {
namespace {

/// Below this place on the scale a tint cannot be told from the card, and its word keeps the passage's colour.
constexpr double faintest = 0.04;

} // namespace

TextFlow::TextFlow(const TintedPassage& passage, const Scale& scale, const Style& style, QPointF topLeft, double width)
    : scale_(scale), style_(style), bottom_(topLeft.y()) {
    QString text = passage.text;
    std::ranges::replace_if(text, [](QChar character) { return character.isSpace(); }, QChar(' '));
    QFont spaced = style.font;
    spaced.setWordSpacing(style.marked ? 0.5 : 2.5); // Room for the tints' padding.
    layout_ = std::make_unique<QTextLayout>(text, spaced);
    layout_->setCacheEnabled(true);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout_->setTextOption(option);

    QList<QTextLayout::FormatRange> formats;
    for (const auto& word : passage.words) {
        // Each range splits the shaping, so only words that need another colour get one.
        if (word.tinted && (style.marked || scale.position(word.value) >= 0.3 || scale.language == Language::Effect)) {
            QTextCharFormat format;
            format.setForeground(scale.text(word.value));
            if (style.marked) {
                format.setFontWeight(QFont::DemiBold);
            }
            formats.push_back({word.begin, word.end - word.begin, format});
        }
        for (const int beside : {word.begin - 1, word.end}) {
            if (style.marked && beside >= 0 && beside < text.size() && text[beside] == ' ') {
                QTextCharFormat wider;
                wider.setFontWordSpacing(5);
                formats.push_back({beside, 1, wider});
            }
        }
    }
    layout_->setFormats(formats);

    // Every line has the font's own baseline, even where a taller fallback font draws an emoji.
    const QFontMetricsF metrics(style.font);
    const double baseline = std::round((style.lineHeight - metrics.height()) / 2 + metrics.ascent());
    layout_->beginLayout();
    while (!text.isEmpty()) {
        QTextLine line = layout_->createLine();
        if (!line.isValid()) {
            break;
        }
        line.setLineWidth(std::max(width, 20.0));
        line.setPosition({topLeft.x(), bottom_ + baseline - line.ascent()});
        bottom_ += style.lineHeight;
    }
    layout_->endLayout();

    for (const auto& word : passage.words) {
        placeWord(passage, word);
    }
}

void TextFlow::placeWord(const TintedPassage& passage, const TintedPassage::Word& word) {
    // A tint is padded only towards a space, so that it covers no neighbouring letter.
    const auto padding = [&](int at) {
        const bool open = at < 0 || at >= passage.text.size() || passage.text[at].isSpace();
        return !open ? 0.5 : style_.marked ? 3.0 : 2.5;
    };
    const double size = style_.font.pixelSize();
    const double height = std::min(style_.lineHeight - 2, size + 6);
    QRectF first;
    for (int begin = word.begin; begin < word.end;) {
        const QTextLine line = layout_->lineForTextPosition(begin);
        const int end = line.isValid() ? std::min(word.end, line.textStart() + line.textLength()) : begin;
        if (end <= begin) {
            break;
        }
        const double from = line.cursorToX(begin);
        const double to = line.cursorToX(end);
        const double top = std::round(line.y() + line.ascent() - size * 0.34 - height / 2);
        const QRectF box(QPointF(std::min(from, to) - padding(begin - 1), top),
                         QPointF(std::max(from, to) + padding(end), top + height));
        first = first.isEmpty() ? box : first;
        if (word.tinted &&
            (style_.marked || scale_.position(word.value) >= faintest || scale_.language == Language::Effect)) {
            tints_.push_back({box, word.value});
        }
        begin = end;
    }
    boxes_.push_back(first);
}

void TextFlow::paint(QPainter& painter) const {
    for (const Tint& tint : tints_) {
        if (style_.marked) {
            paintValue(painter, tint.box, 4, scale_, tint.value);
        } else {
            paintRounded(painter, tint.box, metric::cellRadius, scale_.fill(tint.value));
        }
    }
    painter.setPen(style_.colour);
    layout_->draw(&painter, {});
}

} // namespace newsglass::viz
