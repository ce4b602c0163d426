#include "exported.h"

#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <cmath>

namespace newsglass::test {
namespace {

QString captured(const QString& text, const QString& pattern) {
    return QRegularExpression(pattern).match(text).captured(1);
}

/// An object's text, or its stream's.
QString pdfObject(const QString& pdf, const QString& number) {
    const qsizetype start = pdf.indexOf('\n' + number + " 0 obj\n");
    QString head = pdf.mid(start, pdf.indexOf('\n', start + number.size() + 8) - start);
    if (!head.contains("/Length")) {
        return head;
    }
    const QString packed = pdf.mid(pdf.indexOf("stream\n", start) + 7, captured(head, "/Length (\\d+)").toInt());
    return QString::fromLatin1(qUncompress(QByteArray("\0\1\0\0", 4) + packed.toLatin1()));
}

} // namespace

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
    const QString pdf = QString::fromLatin1(bytesOf(file));
    QString page;
    for (const auto& contents : QRegularExpression(R"(/Contents (\d+))").globalMatch(pdf)) {
        page += pdfObject(pdf, contents.captured(1));
    }
    QHash<QString, QString> maps;
    QString text;
    for (const auto& shown : QRegularExpression(R"(BT (/F\d+) .*\[(.*)\] TJ)").globalMatch(page)) {
        QString& map = maps[shown.captured(1)];
        if (map.isEmpty()) {
            const QString font = pdfObject(pdf, captured(pdf, shown.captured(1) + R"( (\d+) 0 R)"));
            map = pdfObject(pdf, captured(font, R"(/ToUnicode (\d+))"));
        }
        for (const auto& glyph : QRegularExpression("<\\w+>").globalMatch(shown.captured(2))) {
            const qsizetype start = map.indexOf('\n' + glyph.captured() + " <") + 9;
            for (qsizetype digit = start; map[digit] != '>'; digit += 4) {
                text += QChar(map.mid(digit, 4).toUShort(nullptr, 16));
            }
        }
        text += '\n';
    }
    return text;
}

} // namespace newsglass::test
