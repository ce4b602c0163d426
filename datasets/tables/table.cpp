#include "datasets/tables/table.h"

#include "datasets/joined.h"
#include "datasets/log_draft.h"
#include "datasets/plain_text.h"

#include <algorithm>

namespace newsglass {

Cell Cell::of(std::vector<std::string> items) {
    std::erase(items, "");
    return {joined(items, ", "), std::move(items)};
}

std::vector<std::string> Cell::list(std::string_view separators) const {
    if (auto given = items ? items : jsonItems(text)) {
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

std::string Table::idIn(std::string text) const {
    const std::size_t point = text.find_first_not_of("0123456789");
    if (point == 0 || point == std::string::npos || (text[point] != '.' && text[point] != ',')) {
        return text;
    }
    if (text.substr(point + 1) == "0") {
        text.resize(point);
    } else if (point == 1 && asciiLower(text).find("e+") != std::string::npos) {
        fail("the id " + excerpt(text) + " has lost digits in a spreadsheet; export that column as text");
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

std::string extensionOf(const std::filesystem::path& file) {
    return asciiLower(file.extension().string());
}

bool isTable(const std::filesystem::path& file) {
    const auto kinds = {".csv", ".tsv", ".tab", ".jsonl", ".ndjson", ".json", ".parquet"};
    return std::ranges::find(kinds, extensionOf(file)) != kinds.end();
}

std::unique_ptr<Table> openTable(const std::filesystem::path& file, const TableOptions& options) {
    const std::string kind = extensionOf(file);
    if (kind.starts_with(".xls") || kind == ".ods") {
        throw Error(file.string() + " is a spreadsheet; save it as CSV in UTF-8.");
    }
    return (kind == ".parquet"                       ? openParquet
            : kind.find("json") != std::string::npos ? openJson
                                                     : openDelimited)(file, options);
}

TablePreview previewOf(Table& table) {
    TablePreview preview{table.file()};
    for (const std::string& name : table.columns()) {
        preview.columns.push_back({name});
    }
    for (std::size_t row = 0; row < previewRows && table.next(); ++row) {
        for (int column = 0; column < std::ssize(preview.columns); ++column) {
            preview.columns[column].values.push_back(table.cell(column).text);
        }
    }
    return preview;
}

} // namespace newsglass
