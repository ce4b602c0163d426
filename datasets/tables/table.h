#pragma once

#include "datasets/files/source_file.h"
#include "datasets/log_reader.h"

#include <memory>
#include <span>

namespace newsglass {

inline constexpr std::size_t maxColumns = 1'000;
inline constexpr std::int64_t maxRows = 1'000'000'000;

/// One value of a table, as trimmed text, so that all formats are read by the same rules. A null is empty.
struct Cell {
    std::string text;                              ///< For a list, its items joined by commas.
    std::optional<std::vector<std::string>> items; ///< Set where the format itself has lists. A null keeps its place.

    static Cell of(std::vector<std::string> items);
    /// The items that are not empty, also of a list written as text: in brackets, or parted by one of `separators`.
    std::vector<std::string> list(std::string_view separators) const;
};

/// An id without the ".0" that it gains by passing through floating point.
std::string plainId(std::string text);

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
    /// Whether the columns are those that its rows happen to have, as in JSON.
    virtual bool isSparse() const { return false; }
    /// The time zone that the type of a column names, if any.
    virtual std::string zoneOf(int /*column*/) const { return {}; }
    /// Gives a column this value wherever the file has none, as a partition's folder does.
    void setDefault(const std::string& column, std::string value);

    /// Moves to the next row that is not empty, at first to the first.
    bool next();
    /// The number of rows that `next` has reached.
    std::int64_t rows() const { return m_rows; }
    /// A cell of the present row; empty for column -1.
    Cell cell(int column) const;
    /// `plainId` of a cell. Throws Error if it is a list, or has lost digits in floating point.
    std::string id(int column) const;
    std::string idIn(std::string text) const;

    /// The present row's place, for messages: "FILE, line N" or "FILE, row N".
    virtual std::string place() const = 0;
    /// Throws Error: "PLACE: CAUSE."
    [[noreturn]] void fail(const std::string& cause) const;

protected:
    explicit Table(std::filesystem::path file) : m_file(std::move(file)) {}

    virtual bool advance() = 0;
    virtual Cell read(int column) const = 0;
    /// Adds a column. Throws Error past the limit.
    void addColumn(std::string name);

private:
    std::filesystem::path m_file;
    std::vector<std::string> m_columns;
    std::vector<std::string> m_defaults; ///< Each column's default value, or empty.
    std::size_t m_addedColumns = 0;      ///< The number of last columns that the file itself lacks.
    std::int64_t m_rows = 0;
};

struct TableOptions {
    Progress progress;
    std::span<const ColumnChoice> choices; ///< Chosen columns, which help to find the header below a title.
    /// The columns of a sparse table. Without them, they are gathered in a pass over all its rows.
    std::span<const std::string> columns;
};

enum class TableFormat {
    None,
    Unsupported, ///< A table, such as a workbook, that must be saved another way.
    Text,        ///< Perhaps a table; its name does not say.
    Delimited,
    Json,
    Parquet,
    Feather
};

/// A file's format, by its name or else by its first bytes. Throws Error.
TableFormat formatOf(const SourceFile& file);

/// Opens a table, with a column for each partition that the file lies in. Throws Error.
std::unique_ptr<Table> openTable(const SourceFile& file, const TableOptions& options);
std::unique_ptr<Table> openDelimited(const SourceFile& file, const TableOptions& options);
std::unique_ptr<Table> openJson(const SourceFile& file, const TableOptions& options);
std::unique_ptr<Table> openColumnar(const SourceFile& file, TableFormat format, const TableOptions& options);

/// The items of a JSON list, an object standing for its label or name; nothing for any other text.
std::optional<std::vector<std::string>> jsonItems(std::string_view text);

} // namespace newsglass
