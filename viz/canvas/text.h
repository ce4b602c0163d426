#pragma once

#include <QFont>
#include <QStringList>

#include <string_view>

namespace newsglass::viz {

QString fromUtf8(std::string_view text);

/// A tooltip that shows `text` as it is, whatever tags it holds, with its line breaks. Empty for empty text.
QString plainTooltip(const QString& text);
/// `text` for a button, menu or tab, where a lone "&" would become a shortcut.
QString withoutShortcut(QString text);

/// The index in `fromUtf8(text)` of the character that starts at a byte offset. Clamped to the text.
int utf16Offset(std::string_view text, int byteOffset);

/// Formats a number with a true minus sign, and none before one that rounds to zero. Never depends on the locale.
QString number(double value, int decimals);
/// Formats a number as `number` does, with "+" before a positive one.
QString signedNumber(double value, int decimals);
/// Formats a number with up to three significant digits and no trailing zeros, for the ends of a scale.
QString shortNumber(double value);
/// A share as a percentage: "62%" for 0.62.
QString percent(double share);
/// A count with its thousands grouped: "12,345".
QString grouped(qint64 count);
/// A count with its noun: "1 click", "1,200 clicks". `plural` defaults to the singular with an "s".
QString counted(qint64 count, const QString& singular, const QString& plural = {});
/// A place as an ordinal: "1st", "12th", "23rd".
QString ordinal(int place);

/// The text in curly double quotes.
QString quoted(const QString& text);
/// Items as a list in words: "a", "a and b", "a, b and c".
QString listed(const QStringList& items);

/// The text as one line that fits `width` pixels, ending in "…" if it was cut.
QString elided(const QString& text, const QFont& font, double width);
/// The text in at most `length` characters, cut between words where possible and ending in "…" if it was cut.
QString shortened(const QString& text, int length);
/// The text broken between words into at most `lines` lines that fit `width`; the last is elided.
QStringList wrapped(const QString& text, const QFont& font, double width, int lines);
double textWidth(const QString& text, const QFont& font);

} // namespace newsglass::viz
