#include "ui/screens/story/html_table.h"

namespace newsglass::ui {
namespace {

using Table = Brief::Table;
using Style = Table::Column::Style;

/// The least and the greatest value that a column's bars span.
std::pair<double, double> spanOf(const Table::Data& table, std::size_t column) {
    double low = table.columns[column].origin;
    double high = low;
    for (const Table::Row& row : table.rows) {
        for (std::size_t place = 0; place < row.cells.size(); ++place) {
            if (!row.cells[place].text.isEmpty() &&
                (place == column || (table.oneAxis && table.columns.at(place).style == Style::Bar))) {
                low = std::min(low, row.cells[place].value);
                high = std::max(high, row.cells[place].value);
            }
        }
    }
    return {low, high};
}

QByteArray styleOf(const Table::Column& column) {
    return QByteArray(column.style == Style::Bar ? "bar" : "") + (column.spare ? " spare" : "");
}

QByteArray cellOf(const Table::Data& table, std::size_t column, const Table::Cell& cell) {
    const Table::Column& head = table.columns[column];
    if (cell.text.isEmpty()) {
        return "<td class=\"" + styleOf(head) + "\"></td>";
    }
    QByteArray bar;
    if (const auto [low, high] = spanOf(table, column); head.style == Style::Bar && high > low) {
        const auto percent = [whole = high - low](double length) {
            return QByteArray::number(100 * length / whole, 'f', 1) + '%';
        };
        bar = "<i><b style=\"margin-left: " + percent(std::min(cell.value, head.origin) - low) +
              "; width: " + percent(std::abs(cell.value - head.origin)) + "\"></b></i>";
    }
    return "<td class=\"" + styleOf(head) + "\">" +
           htmlElement("small", (head.title + ' ' + head.hint).trimmed(), "head") + htmlElement("span", cell.text) +
           htmlElement("small", cell.intervalText) + bar + "</td>";
}

} // namespace

QByteArray htmlElement(const QByteArray& tag, const QString& text, const QByteArray& style) {
    const QByteArray opening = style.isEmpty() ? tag : tag + " class=\"" + style + '"';
    return text.isEmpty() ? QByteArray() : '<' + opening + '>' + text.toHtmlEscaped().toUtf8() + "</" + tag + ">\n";
}

QByteArray htmlOf(const Brief::Exhibit& exhibit) {
    const Table::Data& table = exhibit.table;
    QByteArray html = "<figure>\n" + htmlElement("h3", exhibit.title) + htmlElement("p", exhibit.caption, "quiet");
    if (table.rows.empty()) {
        return html + htmlElement("p", exhibit.emptyText) + "</figure>\n";
    }
    html += std::ranges::count(table.columns, false, &Table::Column::spare) > 2 ? "<div><table class=\"wide\">"
                                                                                : "<div><table>";
    html += "\n<thead><tr><td></td>";
    for (const Table::Column& column : table.columns) {
        html += "<th class=\"" + styleOf(column) + "\">" + htmlElement("span", column.title) +
                htmlElement("small", column.hint) + "</th>";
    }
    html += "</tr></thead>\n";
    for (const Table::Row& row : table.rows) {
        html += row.cells.empty() ? "<tr class=\"group\">" : row.strong ? "<tr class=\"strong\">" : "<tr>";
        html += "<th>" + htmlElement("span", row.label) + htmlElement("small", row.detail) + "</th>";
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            html += cellOf(table, column, column < row.cells.size() ? row.cells[column] : Table::Cell());
        }
        html += "</tr>\n";
    }
    return html + "</table></div>\n</figure>\n";
}

} // namespace newsglass::ui
