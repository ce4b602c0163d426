#include "viz/text/text_flow.h"

#include "viz/canvas/paint.h"

#include <QGlyphRun>

#include <algorithm>
#include <cmath>

namespace newsglass::viz {
namespace {

/// The faintest place on the scale whose tint can be told from the card. Below it a word keeps the passage's colour.
constexpr double faintest = 0.04;

} // namespace

bool TintedPassage::looksLike(const TintedPassage& other) const {
    const auto alike = [](const Word& one, const Word& two) {
        return one.begin == two.begin && one.end == two.end && one.tinted == two.tinted && one.struck == two.struck &&
               (!one.tinted || std::abs(one.value - two.value) <= 1e-4 * std::abs(one.value));
    };
    return text == other.text && remark == other.remark && std::ranges::equal(words, other.words, alike);
}

TextFlow::TextFlow(const TintedPassage& passage, const Scale& scale, const Style& style, QPointF topLeft, double width)
    : scale_(scale), style_(style), bottom_(topLeft.y()) {
    QString text = passage.remark.isEmpty() ? passage.text : passage.text + ' ' + passage.remark;
    std::ranges::replace_if(text, [](QChar character) { return character.isSpace(); }, QChar(' '));
    QFont spaced = style.font;
    spaced.setWordSpacing(style.marked ? 0.5 : 2.5); // Room for the tints' padding.
    layout_ = std::make_unique<QTextLayout>(text, spaced);
    layout_->setCacheEnabled(true);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout_->setTextOption(option);

    layout_->setFormats(formatsOf(passage));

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

QList<QTextLayout::FormatRange> TextFlow::formatsOf(const TintedPassage& passage) const {
    QList<QTextLayout::FormatRange> formats;
    const auto add = [&](qsizetype begin, qsizetype length) -> QTextCharFormat& {
        return formats.emplace_back(QTextLayout::FormatRange{static_cast<int>(begin), static_cast<int>(length), {}})
            .format;
    };
    for (const auto& word : passage.words) {
        // Each range splits the shaping, so only words that need another colour get one.
        const bool strong = style_.marked || scale_.position(word.value) >= 0.3 || scale_.language == Language::Effect;
        if (word.struck || !word.tinted || !strong) {
            continue;
        }
        QTextCharFormat& format = add(word.begin, word.end - word.begin);
        format.setForeground(scale_.text(word.value));
        if (style_.marked) {
            format.setFontWeight(QFont::DemiBold);
        }
    }
    for (const auto& word : passage.words) {
        for (const int beside : {word.begin - 1, word.end}) {
            if (style_.marked && (word.tinted || word.struck) && beside >= 0 && beside < passage.text.size() &&
                passage.text[beside].isSpace()) {
                add(beside, 1).setFontWordSpacing(5);
            }
        }
    }
    if (!passage.remark.isEmpty()) {
        QTextCharFormat& format = add(passage.text.size() + 1, passage.remark.size());
        format.setForeground(theme().muted);
        format.setFontItalic(true);
    }
    return formats;
}

void TextFlow::placeWord(const TintedPassage& passage, const TintedPassage::Word& word) {
    // A tint is padded only towards a space, so that it covers no neighbouring letter.
    const auto padding = [&](int at) {
        const bool open = at < 0 || at >= passage.text.size() || passage.text[at].isSpace();
        return !open ? 0.5 : !style_.marked ? 2.5 : word.tinted || word.struck ? 3.0 : 1.0;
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
        // By its glyphs, since a cursor's position between two directions may be at another word.
        QRectF glyphs;
        bool rightToLeft = false;
        for (const QGlyphRun& run : line.glyphRuns(begin, end - begin)) {
            glyphs |= run.boundingRect();
            rightToLeft = run.isRightToLeft();
        }
        const double top = std::round(line.y() + line.ascent() - size * 0.34 - height / 2);
        const QRectF box(QPointF(glyphs.left() - padding(rightToLeft ? end : begin - 1), top),
                         QPointF(glyphs.right() + padding(rightToLeft ? begin - 1 : end), top + height));
        first = first.isEmpty() ? box : first;
        const bool shows =
            style_.marked || scale_.position(word.value) >= faintest || scale_.language == Language::Effect;
        if (word.struck || (word.tinted && shows)) {
            tints_.push_back({box, word.value, word.struck});
        }
        begin = end;
    }
    boxes_.push_back(first);
}

void TextFlow::paint(QPainter& painter, const QRectF& exposed) const {
    const auto shows = [&](const QRectF& box) {
        return box.bottom() + 2 >= exposed.top() && box.top() - 2 <= exposed.bottom();
    };
    for (const Tint& tint : tints_) {
        if (!shows(tint.box)) {
            continue;
        }
        if (tint.struck) {
            paintVacancy(painter, tint.box, metric::cellRadius);
            paintStrike(painter, tint.box.adjusted(2, 1, -2, 1));
        } else if (style_.marked) {
            paintValue(painter, tint.box, 4, scale_, tint.value);
        } else {
            paintRounded(painter, tint.box, metric::cellRadius, scale_.fill(tint.value));
        }
    }
    painter.setPen(style_.colour);
    for (int index = 0; index < layout_->lineCount(); ++index) {
        if (const QTextLine line = layout_->lineAt(index); shows(line.rect())) {
            line.draw(&painter, {});
        }
    }
}

void paintStrike(QPainter& painter, const QRectF& word) {
    painter.fillRect(QRectF(word.left(), std::floor(word.center().y()), word.width(), 1), theme().ink);
}

void paintVacancy(QPainter& painter, const QRectF& box, double radius) {
    QPen dashed(theme().muted, 1);
    dashed.setDashPattern({2, 2});
    painter.setPen(dashed);
    painter.setBrush(theme().card);
    painter.drawRoundedRect(grown(box, -0.5), radius, radius);
}

} // namespace newsglass::viz
