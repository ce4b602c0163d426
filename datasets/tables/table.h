#pragma once

#include "datasets/log_reader.h"

#include <memory>
#include <span>

namespace newsglass {

inline constexpr std::size_t maxColumns = 1'000;
inline constexpr std::int64_t maxRows = 1'000'000'000;

/// Every format's values come as trimmed text, so that all are read by the same rules. A null is empty.
struct Cell {
    std::string text;                              ///< Of a list, its items joined by commas.
    std::optional<std::vector<std::string>> items; ///< Where the format itself has lists.

    static Cell of(std::vector<std::string> items);
    /// The items, also of a list written as text: in brackets, or parted by one of `separators`.
    std::vector<std::string> list(std::string_view separators) const;
};

/// The rows of a file, one at a time.
class Table {
public:
    Table(const Table&) = delete;
    Table& operator=(const Table&) = delete;
    virtual ~Table() = default;

    const std::filesystem::path& file() const { return m_file; }
    const std::vector<std::string>& columns() const { return m_columns; }
    /// The place of the column of exactly this name. Throws Error.
    int require(std::string_view name) const;

    /// Moves to the next row that is not empty, at first to the first.
    virtual bool next() = 0;
    /// Empty for column -1.
    Cell cell(int column) const { return column < 0 ? Cell() : read(column); }
    /// An id, without the ".0" that it gains by passing through floating point. Throws Error if it lost digits so.
    std::string id(int column) const { return idIn(cell(column).text); }
    std::string idIn(std::string text) const;

    /// "FILE, line N" or "FILE, row N".
    virtual std::string place() const = 0;
    /// Throws Error: "PLACE: CAUSE."
    [[noreturn]] void fail(const std::string& cause) const;

protected:
    explicit Table(std::filesystem::path file) : m_file(std::move(file)) {}

    virtual Cell read(int column) const = 0;
    /// Throws Error past the limit.
    void addColumn(std::string name);

private:
    std::filesystem::path m_file;
    std::vector<std::string> m_columns;
};

struct TableOptions {
    Progress progress;
    std::span<const ColumnChoice> columns; ///< They help to find the header below a title.
    bool firstRowsOnly = false;            ///< In JSON, whose columns are otherwise gathered from all rows.
};

/// With its dot, in lower case.
std::string extensionOf(const std::filesystem::path& file);
/// By its extension.
bool isTable(const std::filesystem::path& file);

/// Throws Error.
std::unique_ptr<Table> openTable(const std::filesystem::path& file, const TableOptions& options);
std::unique_ptr<Table> openDelimited(const std::filesystem::path& file, const TableOptions& options);
std::unique_ptr<Table> openJson(const std::filesystem::path& file, const TableOptions& options);
std::unique_ptr<Table> openParquet(const std::filesystem::path& file, const TableOptions& options);

/// The items of a JSON list, an object standing for its label or name; nothing for any other text.
std::optional<std::vector<std::string>> jsonItems(std::string_view text);

/// Its columns with their first values. It uses up those rows.
TablePreview previewOf(Table& table);

} // namespace newsglass
