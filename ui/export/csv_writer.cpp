#include "ui/export/csv_writer.h"

#include <QLocale>

#include <algorithm>

namespace newsglass::ui {
namespace {

QString withoutFormula(QString text) {
    // A spreadsheet would run these as formulas, even in quotes.
    if (const QString start = text.trimmed(); !start.isEmpty() && QStringView(u"=+-@").contains(start.front())) {
        text.prepend('\'');
    }
    return text;
}

QByteArray cell(const QString& given) {
    QString text = withoutFormula(given);
    // Semicolons and tabs too, as some spreadsheets split on those.
    if (std::ranges::any_of(text, [](QChar character) { return QStringView(u",\"\r\n;\t").contains(character); })) {
        text = '"' + text.replace('"', "\"\"") + '"';
    }
    return text.toUtf8();
}

} // namespace

QByteArray csvOf(const std::vector<Remark>& remarks, const std::vector<NumberedPart>& parts) {
    QByteArray csv = "\xEF\xBB\xBF"
                     "part,row,column,value\r\n";
    for (const auto& [name, text] : remarks) {
        csv += "About," + cell(name) + ',' + cell(text) + ",\r\n";
    }
    for (const auto& [name, numbers] : parts) {
        for (const auto& [row, column, value] : numbers) {
            csv += cell(name) + ',' + cell(row) + ',' + cell(column) + ',' +
                   QByteArray::number(value, 'g', QLocale::FloatingPointShortest) + "\r\n";
        }
    }
    return csv;
}

QString plainTextOf(const std::vector<Remark>& remarks, const std::vector<NumberedPart>& parts) {
    const auto field = [](const QString& text) { return withoutFormula(text.simplified()) + '\t'; };
    QString lines;
    for (const auto& [name, text] : remarks) {
        lines += name + ": " + text.simplified() + '\n';
    }
    for (const auto& [name, numbers] : parts) {
        lines += '\n' + withoutFormula(name.simplified()) + '\n';
        for (const auto& [row, column, value] : numbers) {
            lines += field(row) + field(column) + QString::number(value) + '\n';
        }
    }
    return lines;
}

} // namespace newsglass::ui
