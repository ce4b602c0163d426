#pragma once

#include "datasets/dataset.h"
#include "datasets/progress.h"

#include <filesystem>

namespace newsglass {

/// What a column of an ordinary table gives. Those up to `Published` belong to the articles, the rest to the log.
enum class ColumnRole {
    Id,
    Title,
    Abstract,
    Body,
    Category,
    Subcategory,
    Entities,
    Url,
    Published,
    Reader,
    Article,
    Time,
    Date,
    Impression,
    Clicked,
    Position,
    Interests,
    History,
    Split
};
inline constexpr int roleCount = static_cast<int>(ColumnRole::Split) + 1;

/// As `--map` takes it.
std::string_view roleName(ColumnRole role);

/// An empty `column` says that no column gives the role.
struct ColumnChoice {
    ColumnRole role = ColumnRole::Id;
    std::string column;

    bool operator==(const ColumnChoice&) const = default;
};

/// Reads "ROLE=COLUMN". Throws UsageError.
ColumnChoice parseColumnChoice(std::string_view text);

enum class DateOrder { DayFirst, MonthFirst };

struct LogOptions {
    std::vector<ColumnChoice> columns; ///< Other roles go by their usual names.
    std::string zone; ///< Of times that state none, such as "Europe/Copenhagen" or "+02:00"; by default UTC.
    std::optional<DateOrder> dateOrder;            ///< Needed only where the dates leave it open.
    std::optional<std::filesystem::path> articles; ///< The articles table, when it does not lie with the log.
    std::optional<std::filesystem::path> bodies;   ///< The JSON of MIND's crawler, likewise.
};

struct LoggedClick {
    ArticleIndex article = 0;
    std::optional<Time> time; ///< None where the log has only their order.
};

/// What a workspace already holds, for a log that continues it.
struct Earlier {
    std::vector<Article> articles; ///< They keep their places.
    /// Oldest first.
    std::function<std::vector<LoggedClick>(const std::string& reader)> clicksOf;
};

/// Reads MIND, EB-NeRD or ordinary tables, from a folder, a zip or a single table; docs/data.md has the rules.
/// With `earlier`, the log may use its articles, and is not divided into train and dev.
/// Throws Error, naming the file, line and cause of a malformed row.
Dataset readLog(const std::filesystem::path& path, const LogOptions& options = {}, const Progress& progress = {},
                const Earlier* earlier = nullptr);

enum class LogFormat { Mind, Ebnerd, Tables };

struct TablePreview {
    struct Column {
        std::string name;
        std::vector<ColumnRole> roles;   ///< Only in ordinary tables.
        std::vector<std::string> values; ///< Of the first few rows.
    };

    std::string file; ///< Below the path that was given.
    bool articles = false;
    bool log = false;
    std::vector<Column> columns;
};

struct LogPreview {
    LogFormat format = LogFormat::Tables;
    std::vector<TablePreview> tables;
    std::string problem; ///< Why `readLog` would refuse these columns, if it would.
};

/// How `readLog` would take the files, from their first rows alone. Throws Error when they cannot be read at all.
LogPreview previewLog(const std::filesystem::path& path, const LogOptions& options = {}, const Progress& progress = {});

} // namespace newsglass
