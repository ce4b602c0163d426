#include "exported.h"

#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <cmath>

namespace newsglass::test {

QByteArray bytesOf(const QString& file) {
    QFile input(file);
    return input.open(QIODevice::ReadOnly) ? input.readAll() : QByteArray();
}

QList<QStringList> csvRows(const QString& file) {
    static const QRegularExpression cell(R"re(\G(?:"((?:[^"]|"")*)"|([^",\r\n]*))(,|\r\n))re");
    QList<QStringList> rows{{}};
    for (const auto& match : cell.globalMatch(QString::fromUtf8(bytesOf(file).mid(3)))) {
        rows.back().append(match.captured(1).replace("\"\"", "\"") + match.captured(2));
        if (match.captured(3) != ",") {
            rows.emplace_back();
        }
    }
    rows.removeLast();
    return rows;
}

double csvValue(const QList<QStringList>& rows, const QString& part, const QString& row, const QString& column) {
    for (const QStringList& cells : rows) {
        if (cells.mid(0, 3) == QStringList{part, row, column}) {
            return cells.at(3).toDouble();
        }
    }
    return std::nan("");
}

QStringList svgTexts(const QString& file) {
    QXmlStreamReader reader(bytesOf(file));
    QStringList texts;
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text") {
            texts.append(reader.readElementText(QXmlStreamReader::IncludeChildElements));
        }
    }
    return reader.hasError() ? QStringList() : texts;
}

QString pdfText(const QString& file) {
    QProcess poppler;
    poppler.start("pdftotext", {"-raw", file, "-"});
    return poppler.waitForFinished(-1) ? QString::fromUtf8(poppler.readAllStandardOutput())
                                       : "It takes Poppler's pdftotext.";
}

} // namespace newsglass::test
