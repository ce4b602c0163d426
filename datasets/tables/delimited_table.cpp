#include "datasets/tables/column_names.h"
#include "datasets/tables/nested_columns.h"
#include "datasets/tables/records.h"

#include <algorithm>
#include <set>

namespace newsglass {
namespace {

constexpr std::size_t headerWithin = 30;

struct Header {
    char separator = ',';
    int record = 0; ///< The header's record, or -1 where the columns are known though the file does not name them.
    std::vector<std::string> names;
    std::set<std::size_t> jsonColumns; ///< Columns whose early values are JSON objects, or lists of them.
    /// A header's merit: its usual names if there are several, the later rows that are as wide, and its width.
    std::tuple<std::ptrdiff_t, std::ptrdiff_t, std::size_t> merit;
};

struct EarlyRecord {
    std::vector<std::string> fields;
    std::size_t written = 0;
};

std::set<std::size_t> jsonColumnsIn(std::span<const EarlyRecord> records) {
    std::set<std::size_t> columns;
    for (const EarlyRecord& record : records) {
        for (std::size_t column = 0; column < record.fields.size(); ++column) {
            if (record.fields[column].starts_with("{\"") || record.fields[column].starts_with("[{\"")) {
                columns.insert(column);
            }
        }
    }
    return columns;
}

/// The header of Snowplow's enriched events, which have 131 columns and name none. It lists those that can matter.
std::optional<Header> snowplowHeader(const EarlyRecord& first) {
    constexpr std::size_t width = 131;
    constexpr std::size_t eventId = 6;
    if (first.written != width || first.fields.size() <= eventId ||
        std::ranges::count(first.fields[eventId], '-') != 4) {
        return std::nullopt;
    }
    Header header{'\t', -1, std::vector<std::string>(width)};
    const std::initializer_list<std::pair<int, const char*>> columns{
        {1, "platform"},       {3, "collector_tstamp"}, {5, "event"},        {12, "user_id"},
        {15, "domain_userid"}, {18, "geo_country"},     {29, "page_url"},    {30, "page_title"},
        {54, "se_action"},     {55, "se_label"},        {56, "se_property"}, {123, "derived_tstamp"}};
    for (const auto& [place, name] : columns) {
        header.names[place] = name;
    }
    return header;
}

/// The separator and the early record that give most column names. A title above the header gives few.
Header findHeader(const SourceFile& file, const TableOptions& options) {
    Header best;
    std::optional<std::string> problem;
    for (const char separator : {',', '\t', ';', '|'}) {
        std::vector<EarlyRecord> early;
        try {
            Records records(file, separator, {});
            for (std::vector<std::string> fields; early.size() < headerWithin && records.next(fields);) {
                fields.resize(std::min(fields.size(), maxColumns + 1)); // Enough to be refused.
                early.push_back({fields, records.written()});
            }
        } catch (const Error& error) {
            problem = error.what(); // It may be this separator's alone. If not, the reading meets it again.
        }
        for (auto record = early.begin(); record != early.end(); ++record) {
            const auto known =
                std::ranges::count_if(record->fields, [&](auto& name) { return isKnownName(name, options.choices); });
            const auto alike = std::ranges::count(record + 1, early.end(), record->written, &EarlyRecord::written);
            // One word proves little, as a value may be "news" or "time".
            const std::tuple merit(known > 1 ? known : 0, record->fields.size() > 1 ? alike : 0, record->fields.size());
            const auto bestKnown = std::get<0>(best.merit);
            if (merit > best.merit && (std::get<0>(merit) > bestKnown || bestKnown == 0)) {
                best = {separator, static_cast<int>(record - early.begin()), record->fields,
                        jsonColumnsIn({record + 1, early.end()}), merit};
            }
        }
        if (auto known = separator == '\t' && !early.empty() ? snowplowHeader(early[0]) : std::nullopt) {
            return std::move(*known);
        }
    }
    if (best.names.empty()) {
        throw Error(problem.value_or(file.path.string() + " is empty."));
    }
    return best;
}

/// A column's name without the type that RecBole's atomic files add.
std::string untyped(const std::string& name) {
    const std::size_t colon = name.rfind(':');
    const bool typed = colon != std::string::npos && isAmong(name.substr(colon), ":token :token_seq :float :float_seq");
    return typed ? name.substr(0, colon) : name;
}

class DelimitedTable : public Table {
public:
    DelimitedTable(const SourceFile& file, Header header, const Progress& progress)
        : Table(file.path), m_records(file, header.separator, progress), m_header(std::move(header.names)) {
        for (int record = 0; record <= header.record; ++record) {
            m_records.next(m_fields);
        }
        m_records.expectTheSameWidth();
        for (const std::string& name : m_header) {
            addColumn(untyped(name));
        }
    }

    std::string place() const override { return file().string() + ", line " + std::to_string(m_records.lineNumber()); }

private:
    bool advance() override {
        while (m_records.next(m_fields)) {
            // Files that were joined repeat their header, and psql ends with a count.
            const bool count = m_fields.size() == 1 && m_fields[0].starts_with('(') && m_fields[0].ends_with(" rows)");
            if (m_fields == m_header || count) {
                continue;
            }
            if (m_fields.size() > m_header.size() || m_records.isShifted() ||
                (m_records.written() == 1 && m_header.size() > 1)) {
                fail("the header has " + std::to_string(m_header.size()) + " columns, but this row has " +
                     std::to_string(m_records.written()) +
                     "; a text with a separator or a line break must be in quotes");
            }
            m_fields.resize(m_header.size());
            return true;
        }
        return false;
    }

    Cell read(int column) const override { return {m_fields[column]}; }

    Records m_records;
    std::vector<std::string> m_header;
    std::vector<std::string> m_fields;
};

/// A table with JSON in some cells, such as an event's properties. Their members are further columns.
class ExpandedTable : public Table {
public:
    ExpandedTable(const SourceFile& file, const Header& header, const TableOptions& options)
        : Table(file.path), m_rows(file, header, options.progress), m_jsonColumns(header.jsonColumns) {
        std::ranges::for_each(options.columns, [this](const std::string& name) { m_nested.add(name); });
        if (options.columns.empty()) {
            std::ranges::for_each(m_rows.columns(), [this](const std::string& name) { m_nested.add(name); });
            for (DelimitedTable survey(file, header, options.progress); survey.next();) {
                m_nested.survey(jsonIn(survey));
            }
        }
        for (const std::string& name : m_nested.names()) {
            addColumn(name);
            m_sources.push_back(std::ranges::count(m_rows.columns(), name) > 0 ? m_rows.require(name) : -1);
        }
    }

    bool isSparse() const override { return true; }
    std::string place() const override { return m_rows.place(); }

private:
    Nested jsonIn(const Table& rows) const {
        Nested object = Nested::object();
        for (const std::size_t column : m_jsonColumns) {
            if (Nested value = parseNested(rows.cell(static_cast<int>(column)).text); value.is_structured()) {
                object[rows.columns()[column]] = std::move(value);
            }
        }
        return object;
    }

    bool advance() override {
        const bool found = m_rows.next();
        m_nested.fill(found ? jsonIn(m_rows) : Nested::object());
        return found;
    }

    Cell read(int column) const override {
        return m_sources[column] < 0 ? m_nested.cell(column) : m_rows.cell(m_sources[column]);
    }

    DelimitedTable m_rows;
    std::set<std::size_t> m_jsonColumns;
    NestedColumns m_nested;
    std::vector<int> m_sources; ///< For each column, its place among the file's own, or -1.
};

} // namespace

std::unique_ptr<Table> openDelimited(const SourceFile& file, const TableOptions& options) {
    const Header header = findHeader(file, options);
    if (header.jsonColumns.empty()) {
        return std::make_unique<DelimitedTable>(file, header, options.progress);
    }
    return std::make_unique<ExpandedTable>(file, header, options);
}

} // namespace newsglass
