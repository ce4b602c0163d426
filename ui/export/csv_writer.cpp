#include "ui/export/csv_writer.h"

#include "core/api/csv.h"
#include "core/api/tidy_table.h"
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

QByteArray tidyCsvOf(const std::vector<Remark>& remarks, const std::vector<NumberedPart>& parts) {
    const std::string subject = (remarks.at(0).text + " · " + remarks.at(1).text).toStdString();
    api::TidyTable table;
    for (const auto& [name, numbers] : parts) {
        Json line;
        for (const auto& [row, column, value] : numbers) {
            if (!line.is_null() && (line["name"] != row.toStdString() || line.contains(column.toStdString()))) {
                table.add(std::exchange(line, {}));
            }
            line.update({{"table", name.toStdString()}, {"subject", subject}, {"name", row.toStdString()}});
            line[column.toStdString()] = value;
        }
        table.add(line);
    }
    if (parts.empty()) {
        table.add({{"table", nullptr}, {"subject", subject}});
    }
    return QByteArray::fromStdString(api::csvOf(table.columns()));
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
