#include "ui/export/cff_font.h"

namespace newsglass::ui {
namespace {

// The operators of a dictionary, where those from 0x0C00 take two bytes, and then those of a glyph.
enum Operator {
    Charset = 15,
    CharStrings = 17,
    Private = 18,
    NominalWidth = 21,
    Collection = 0x0C1E,
    CharacterCount = 0x0C22,
    FontDictionaries = 0x0C24,
    FontOfGlyph = 0x0C25,
    LineTo = 5,
    CurveTo = 8,
    EndGlyph = 14,
    MoveTo = 21,
};

QByteArray bigEndian(qsizetype value, int bytes) {
    QByteArray result;
    for (int shift = 8 * (bytes - 1); shift >= 0; shift -= 8) {
        result += static_cast<char>(value >> shift);
    }
    return result;
}

/// Each operand takes five bytes, so that a dictionary's size does not depend on the offsets in it.
QByteArray entry(std::initializer_list<qsizetype> operands, Operator name) {
    QByteArray result;
    for (const qsizetype operand : operands) {
        result += '\x1D' + bigEndian(operand, 4);
    }
    return result + bigEndian(name, name > 0xFF ? 2 : 1);
}

QByteArray indexOf(const QByteArrayList& items) {
    QByteArray result = bigEndian(items.size(), 2);
    if (items.isEmpty()) {
        return result;
    }
    qsizetype offset = 1;
    result += '\4' + bigEndian(offset, 4);
    for (const QByteArray& item : items) {
        offset += item.size();
        result += bigEndian(offset, 4);
    }
    return result + items.join();
}

QByteArray programOf(const Glyph& glyph) {
    const auto operand = [](int value) { return '\x1C' + bigEndian(value, 2); };
    QByteArray program = operand(glyph.advance);
    QPoint reached;
    for (int index = 0; index < glyph.outline.elementCount();) {
        const QPainterPath::Element first = glyph.outline.elementAt(index);
        for (const int end = index + (first.isCurveTo() ? 3 : 1); index < end; ++index) {
            const QPoint next = QPointF(glyph.outline.elementAt(index)).toPoint();
            program += operand(next.x() - reached.x()) + operand(reached.y() - next.y());
            reached = next;
        }
        program += bigEndian(first.isMoveTo() ? MoveTo : first.isLineTo() ? LineTo : CurveTo, 1);
    }
    return program + bigEndian(EndGlyph, 1);
}

} // namespace

QByteArray cffFontOf(const QByteArray& name, std::span<const Glyph> glyphs) {
    const qsizetype count = std::ssize(glyphs);
    QByteArrayList programs;
    std::ranges::transform(glyphs, std::back_inserter(programs), programOf);
    // Each is one range: the glyphs after the first are characters 1, 2 and so on, and all use the one dictionary.
    const QByteArray charset = '\2' + bigEndian(1, 2) + bigEndian(count - 2, 2);
    const QByteArray fontOfGlyph = '\3' + bigEndian(1, 2) + bigEndian(0, 3) + bigEndian(count, 2);
    const QByteArray charStrings = indexOf(programs);
    const QByteArray privateDictionary = entry({0}, NominalWidth);

    const auto head = [&](qsizetype size) {
        constexpr qsizetype firstOwnString = 391;
        const qsizetype programsAt = size + charset.size() + fontOfGlyph.size();
        const QByteArray top = entry({firstOwnString, firstOwnString + 1, 0}, Collection) +
                               entry({count}, CharacterCount) + entry({size}, Charset) +
                               entry({size + charset.size()}, FontOfGlyph) + entry({programsAt}, CharStrings) +
                               entry({programsAt + charStrings.size() + privateDictionary.size()}, FontDictionaries);
        return QByteArray("\1\0\4\4", 4) + indexOf({name}) + indexOf({top}) + indexOf({"Adobe", "Identity"}) +
               indexOf({});
    };
    const QByteArray front = head(head(0).size()) + charset + fontOfGlyph + charStrings;
    return front + privateDictionary + indexOf({entry({privateDictionary.size(), front.size()}, Private)});
}

} // namespace newsglass::ui
