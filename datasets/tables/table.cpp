#include "datasets/tables/table.h"

#include "datasets/files/file_names.h"
#include "datasets/files/unpacker.h"
#include "datasets/plain_text.h"

#include <algorithm>
#include <cmath>

namespace newsglass {

Cell Cell::of(std::vector<std::string> items) {
    std::string text;
    for (const std::string& item : items) {
        text.append(text.empty() || item.empty() ? "" : ", ").append(item);
    }
    return {std::move(text), std::move(items)};
}

std::vector<std::string> Cell::list(std::string_view separators) const {
    if (auto given = items ? items : jsonItems(text)) {
        std::erase(*given, "");
        return std::move(*given);
    }
    // Python writes ['a', 'b'] and PostgreSQL {a,b}.
    const bool bracketed =
        (text.starts_with('[') && text.ends_with(']')) || (text.starts_with('{') && text.ends_with('}'));
    std::string_view rest = bracketed ? std::string_view(text).substr(1, text.size() - 2) : text;
    const auto* first = std::ranges::find_first_of(separators, rest);
    const char separator = first == separators.end() ? '\0' : *first;
    std::vector<std::string> found;
    while (!rest.empty()) {
        const std::size_t end = std::min(rest.find(separator), rest.size());
        std::string_view item = trimmed(rest.substr(0, end));
        if (bracketed && item.size() >= 2 && item.front() == item.back() && (item[0] == '\'' || item[0] == '"')) {
            item = item.substr(1, item.size() - 2);
        }
        if (!item.empty()) {
            found.emplace_back(item);
        }
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    return found;
}

int Table::require(std::string_view name) const {
    const auto found = std::ranges::find(m_columns, name);
    if (found == m_columns.end()) {
        throw Error(m_file.string() + " has no column " + excerpt(name) + ".");
    }
    return static_cast<int>(found - m_columns.begin());
}

void Table::setDefault(const std::string& column, std::string value) {
    if (std::ranges::count(m_columns, column) == 0) {
        addColumn(column);
        ++m_addedColumns;
    }
    m_defaults.resize(m_columns.size());
    m_defaults[require(column)] = std::move(value);
}

bool Table::next() {
    const bool found = advance();
    if (found && ++m_rows > maxRows) {
        fail("the table has more rows than the limit of " + std::to_string(maxRows));
    }
    return found;
}

Cell Table::cell(int column) const {
    Cell cell = column < 0 || column + m_addedColumns >= m_columns.size() ? Cell() : read(column);
    if (column >= 0 && !m_defaults.empty() && cell.text.empty()) {
        cell.text = m_defaults[column];
    }
    return cell;
}

std::string Table::id(int column) const {
    Cell value = cell(column);
    if (value.items && value.items->size() > 1) {
        fail("the column " + excerpt(m_columns[column]) + " holds a list where one value belongs");
    }
    return idIn(std::move(value.text));
}

std::string plainId(std::string text) {
    const auto point = std::find_if_not(text.begin() + (text.starts_with('-') ? 1 : 0), text.end(), isDigit);
    if (point != text.begin() && text.end() - point == 2 && (*point == '.' || *point == ',') && point[1] == '0') {
        text.erase(point, text.end());
    }
    return text;
}

std::string Table::idIn(std::string text) const {
    const std::size_t written = text.size();
    text = plainId(std::move(text));
    const bool rounded = text.size() != written && !(std::abs(numberIn<double>(text).value_or(0)) < 0x1p53);
    const bool shortened = text.find('+') != std::string::npos && asciiLower(text).find("e+") != std::string::npos &&
                           isDigit(text[text[0] == '-' ? 1 : 0]) && text.find_first_of(".,") <= 2;
    if (rounded || shortened) {
        fail("the id " + excerpt(text) + " has lost digits as a floating-point number; export that column as text");
    }
    return text;
}

void Table::fail(const std::string& cause) const {
    throw Error(place() + ": " + cause + ".");
}

void Table::addColumn(std::string name) {
    if (m_columns.size() == maxColumns) {
        throw Error(m_file.string() + " has more columns than the limit of " + std::to_string(maxColumns) + ".");
    }
    m_columns.push_back(std::move(name));
}

TableFormat formatOf(const SourceFile& file) {
    const std::string ending = extensionOf(file.path);
    if (isAmong(ending,
                ".xls .xlsx .xlsm .xlsb .ods .numbers .avro .orc .sav .dta .rds .sas7bdat .pkl .pickle .h5 .rar "
                ".br .snappy .lzo .deflate .gpg")) {
        return TableFormat::Unsupported;
    }
    const std::string start = startOf(file, 4096);
    const std::string_view text = trimmed(std::string_view(start).substr(start.starts_with("\xEF\xBB\xBF") ? 3 : 0));
    const bool named = isAmong(ending, ".csv .tsv .tab .psv .inter .item");
    if (text.empty() && start.size() < 4096) {
        return TableFormat::None;
    }
    if (start.starts_with("PAR1") || isAmong(ending, ".parquet .pq")) {
        return TableFormat::Parquet;
    }
    if (start.starts_with("ARROW1") || isAmong(ending, ".feather .arrow")) {
        return TableFormat::Feather;
    }
    if (isAmong(ending, ".json .jsonl .ndjson") || text.starts_with("{\"") || text.starts_with("[{")) {
        return TableFormat::Json;
    }
    // Excel's "Unicode text" is a table in UTF-16, and reading it says so.
    if (named || start.starts_with("\xFF\xFE")) {
        return TableFormat::Delimited;
    }
    return start.find('\0') == std::string::npos ? TableFormat::Text : TableFormat::None;
}

std::unique_ptr<Table> openTable(const SourceFile& file, const TableOptions& options) {
    const TableFormat format = formatOf(file);
    if (format == TableFormat::Unsupported) {
        throw Error(file.path.string() +
                    " is in a format that cannot be read; save it as CSV in UTF-8, or as Parquet.");
    }
    auto table = format == TableFormat::Parquet || format == TableFormat::Feather ? openColumnar(file, format, options)
                 : format == TableFormat::Json                                    ? openJson(file, options)
                                                                                  : openDelimited(file, options);
    for (Partition& partition : partitionsOf(file.name)) {
        table->setDefault(partition.column, std::move(partition.value));
    }
    return table;
}

} // namespace newsglass
