#pragma once

#include <QStringList>

// Readers for exported files. They go by the formats' rules, and share nothing with the writers.

namespace newsglass::test {

QByteArray bytesOf(const QString& file);
/// The cells of each line, the heading first.
QList<QStringList> csvRows(const QString& file);
/// The first value under these three cells; NaN if there is none.
double csvValue(const QList<QStringList>& rows, const QString& part, const QString& row, const QString& column);
/// What each text element says; nothing if the file is not well-formed.
QStringList svgTexts(const QString& file);
/// The pages' text in the order of its drawing, as Poppler reads it.
QString pdfText(const QString& file);

} // namespace newsglass::test
