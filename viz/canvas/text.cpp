#include "viz/canvas/text.h"

#include "viz/canvas/text_memo.h"

#include <QFontMetricsF>
#include <QLocale>
#include <QTextBoundaryFinder>

#include <algorithm>
#include <cmath>

namespace newsglass::viz {
namespace {

constexpr QChar minus(0x2212);

bool roundsToZero(double value, int decimals) {
    return std::abs(value) < 0.5 * std::pow(10.0, -decimals);
}

QStringList breakLines(const QString& text, const QFont& font, double width, int lines) {
    const QFontMetricsF metrics(font);
    QStringList words = text.simplified().split(' ', Qt::SkipEmptyParts);
    QStringList result;
    while (!words.isEmpty() && result.size() + 1 < lines) {
        QString line = words.takeFirst();
        while (!words.isEmpty() && metrics.horizontalAdvance(line + ' ' + words.first()) <= width) {
            line += ' ' + words.takeFirst();
        }
        result << elided(line, font, width);
    }
    if (!words.isEmpty()) {
        result << elided(words.join(' '), font, width);
    }
    return result;
}

} // namespace

QString fromUtf8(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QString plainTooltip(const QString& text) {
    if (text.isEmpty()) {
        return {};
    }
    // Qt wraps rich tooltips very narrowly, which suits only long ones.
    const QStringList lines = text.split('\n');
    const bool brief = std::ranges::all_of(lines, [](const QString& line) { return line.size() <= 80; });
    return QString(brief ? "<qt><p style='white-space:pre'>" : "<qt><p>") + text.toHtmlEscaped().replace('\n', "<br>") +
           "</p></qt>";
}

QString withoutShortcut(QString text) {
    return text.replace('&', "&&");
}

int utf16Offset(std::string_view text, int byteOffset) {
    return static_cast<int>(fromUtf8(text.substr(0, std::max(byteOffset, 0))).size());
}

QString number(double value, int decimals) {
    const QString digits = QString::number(std::abs(value), 'f', decimals);
    return value < 0 && !roundsToZero(value, decimals) ? minus + digits : digits;
}

QString signedNumber(double value, int decimals) {
    return (value > 0 && !roundsToZero(value, decimals) ? "+" : "") + number(value, decimals);
}

QString shortNumber(double value) {
    if (value == 0 || !std::isfinite(value)) {
        return number(value, 0);
    }
    QString text = number(value, std::max(0, 2 - static_cast<int>(std::floor(std::log10(std::abs(value))))));
    while (text.contains('.') && (text.endsWith('0') || text.endsWith('.'))) {
        text.chop(1);
    }
    return text;
}

QString percent(double share) {
    return number(100 * share, 0) + '%';
}

QString grouped(qint64 count) {
    return QLocale(QLocale::English).toString(count).replace('-', minus);
}

QString counted(qint64 count, const QString& singular, const QString& plural) {
    if (count == 1) {
        return "1 " + singular;
    }
    return grouped(count) + ' ' + (plural.isEmpty() ? singular + 's' : plural);
}

QString ordinal(int place) {
    const int last = place % 100 / 10 == 1 ? 0 : place % 10;
    return grouped(place) + (last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th");
}

QString quoted(const QString& text) {
    return "“" + text + "”";
}

QString listed(const QStringList& items) {
    return items.size() < 2 ? items.value(0) : items.first(items.size() - 1).join(", ") + " and " + items.last();
}

QString elided(const QString& text, const QFont& font, double width) {
    QString line = text.simplified();
    if (textWidth(line, font) <= width + 0.01) {
        return line;
    }
    return remembered({line, font, width}, [&] { return QFontMetricsF(font).elidedText(line, Qt::ElideRight, width); });
}

QString shortened(const QString& text, int length) {
    QString line = text.simplified();
    if (line.size() <= length) {
        return line;
    }
    qsizetype cut = line.lastIndexOf(' ', length - 1);
    if (cut < length / 2) {
        QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, line);
        characters.setPosition(length);
        cut = characters.toPreviousBoundary();
    }
    while (cut > 1 && QStringView(u" .,:;").contains(line[cut - 1])) {
        --cut;
    }
    return line.left(cut) + "…";
}

QStringList wrapped(const QString& text, const QFont& font, double width, int lines) {
    return remembered({text, font, width, lines}, [&] { return breakLines(text, font, width, lines); });
}

double textWidth(const QString& text, const QFont& font) {
    return remembered({text, font}, [&] { return QFontMetricsF(font).horizontalAdvance(text); });
}

} // namespace newsglass::viz
