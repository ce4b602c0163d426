#include "datasets/tables/columns.h"
#include "datasets/tables/records.h"

#include <algorithm>

namespace newsglass {
namespace {

constexpr int headerWithin = 30;

struct Header {
    char separator = ',';
    int record = 0;
    /// Its usual column names, and then its fields.
    std::pair<std::ptrdiff_t, std::ptrdiff_t> merit;
};

/// The separator and the early record that give most column names. A title above the header gives few.
Header findHeader(const std::filesystem::path& file, const TableOptions& options) {
    Header best;
    std::optional<std::string> problem;
    std::vector<std::string> fields;
    for (const char separator : {',', '\t', ';', '|'}) {
        try {
            Records records(file, separator, {});
            for (int record = 0; record < headerWithin && records.next(fields); ++record) {
                fields.resize(std::min(fields.size(), maxColumns + 1)); // Enough to be refused.
                const auto known =
                    std::ranges::count_if(fields, [&](auto& name) { return isKnownName(name, options.columns); });
                // One word proves little, as a value may be "news" or "time".
                const std::pair merit(known > 1 ? known : 0, std::ssize(fields));
                if (merit > best.merit && (merit.first > best.merit.first || best.merit.first == 0)) {
                    best = {separator, record, merit};
                }
            }
        } catch (const Error& error) {
            problem = error.what(); // It may be this separator's alone. If not, the reading meets it again.
        }
    }
    if (best.merit.second == 0) {
        throw Error(problem.value_or(file.string() + " is empty."));
    }
    return best;
}

class DelimitedTable : public Table {
public:
    DelimitedTable(const std::filesystem::path& file, const Header& header, const Progress& progress)
        : Table(file), m_records(file, header.separator, progress) {
        for (int record = 0; record <= header.record; ++record) {
            m_records.next(m_fields);
        }
        m_records.expectTheSameWidth();
        for (const std::string& name : m_fields) {
            addColumn(name);
        }
    }

    bool next() override {
        while (m_records.next(m_fields)) {
            // Files that were joined repeat their header, and psql ends with a count.
            const bool count = m_fields.size() == 1 && m_fields[0].starts_with('(') && m_fields[0].ends_with(" rows)");
            if (m_fields == columns() || count) {
                continue;
            }
            if (m_fields.size() > columns().size() || (m_records.written() == 1 && columns().size() > 1)) {
                fail("the header has " + std::to_string(columns().size()) + " columns, but this row has " +
                     std::to_string(m_fields.size()) + "; a text with a separator or a line break must be in quotes");
            }
            m_fields.resize(columns().size());
            return true;
        }
        return false;
    }

    std::string place() const override { return file().string() + ", line " + std::to_string(m_records.lineNumber()); }

private:
    Cell read(int column) const override { return {m_fields[column]}; }

    Records m_records;
    std::vector<std::string> m_fields;
};

} // namespace

std::unique_ptr<Table> openDelimited(const std::filesystem::path& file, const TableOptions& options) {
    return std::make_unique<DelimitedTable>(file, findHeader(file, options), options.progress);
}

} // namespace newsglass
