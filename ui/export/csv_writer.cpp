#include "ui/export/csv_writer.h"

#include "core/api/csv.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {

QByteArray csvOf(const std::vector<Remark>& remarks, const std::vector<NumberedPart>& parts) {
    api::Csv csv;
    for (const auto& [name, text] : remarks) {
        csv.about(name.toStdString(), text.toStdString());
    }
    for (const auto& [name, numbers] : parts) {
        for (const auto& [row, column, value] : numbers) {
            csv.add(name.toStdString(), row.toStdString(), column.toStdString(), value);
        }
    }
    return QByteArray::fromStdString(csv.bytes());
}

QString plainTextOf(const std::vector<Remark>& remarks, const std::vector<NumberedPart>& parts) {
    const auto field = [](const QString& text) {
        return viz::fromUtf8(api::withoutFormula(text.simplified().toStdString()));
    };
    QString lines;
    for (const auto& [name, text] : remarks) {
        lines += name + ": " + text.simplified() + '\n';
    }
    for (const auto& [name, numbers] : parts) {
        lines += '\n' + field(name) + '\n';
        for (const auto& [row, column, value] : numbers) {
            lines += field(row) + '\t' + field(column) + '\t' + QString::number(value) + '\n';
        }
    }
    return lines;
}

} // namespace newsglass::ui
