#pragma once

#include "datasets/dataset.h"
#include "datasets/ledger.h"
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
    Shown,
    ClickedIds,
    Split
};
inline constexpr int roleCount = static_cast<int>(ColumnRole::Split) + 1;

/// A role's name, as `--map` takes it.
std::string_view roleName(ColumnRole role);

/// The column chosen for a role. An empty `column` says that no column gives the role.
struct ColumnChoice {
    ColumnRole role = ColumnRole::Id;
    std::string column;

    bool operator==(const ColumnChoice&) const = default;
};

/// Reads "ROLE=COLUMN". Throws UsageError.
ColumnChoice parseColumnChoice(std::string_view text);

enum class DateOrder { DayFirst, MonthFirst };

/// Whether the histories that come with MIND or EB-NeRD stay as they were published, or take in the log's own clicks.
enum class Histories { Fixed, Growing };

/// What becomes of tags and entities in the articles' text.
enum class Html { Strip, Keep };

/// How the tables of one name and set of columns are read.
struct TableChoice {
    std::string name; ///< Their files' name without dates and numbers, such as "events".
    std::vector<std::string> columns;
    std::optional<FileUse> use;      ///< None leaves it to the plan.
    std::vector<ColumnChoice> roles; ///< The rest of `columns` have none.

    bool operator==(const TableChoice&) const = default;
};

/// What the user says about a log; the plan works out the rest. Without its paths it is a recipe (datasets/recipe.h).
struct LogOptions {
    std::vector<ColumnChoice> columns; ///< The user's choices; other roles go by their usual names.
    std::string zone; ///< The zone of times that state none: "Europe/Copenhagen", "+02:00"; by default UTC.
    std::optional<DateOrder> dateOrder;            ///< Needed only where the dates leave it open.
    std::optional<std::filesystem::path> articles; ///< The articles table, when it does not lie with the log.
    std::optional<std::filesystem::path> bodies;   ///< The JSON of MIND's crawler, when it does not lie with the log.
    // Values of the label column, or the names of tables that have none.
    std::vector<std::string> clicks;
    std::vector<std::string> shown;
    std::vector<std::string> ignored;
    std::vector<std::string> skip; ///< Patterns of files to pass over.
    std::vector<std::string> keep; ///< Other columns to keep, even if they identify readers.
    std::vector<std::string> drop; ///< Other columns not to keep.
    std::optional<Html> html;      ///< Needed only where the text has some.
    bool allowLeftOut = false;     ///< Go on however many rows are left out.
    std::vector<TableChoice> tables;
    std::optional<Histories> histories; ///< By default MIND's are fixed, and EB-NeRD's grow. Only an import reads it.
};

struct LoggedClick {
    ArticleIndex article = 0;
    std::optional<Time> time; ///< None where the log has only their order.
};

/// What a workspace already holds, for a log that continues it.
struct Earlier {
    std::vector<Article> articles; ///< The stored articles, which keep their places.
    /// A reader's stored clicks, oldest first.
    std::function<std::vector<LoggedClick>(const std::string& reader)> clicksOf;
    // The next three may be empty.
    /// Whether a reader was erased. Such a reader's rows are left out.
    std::function<bool(const std::string& reader)> isErased;
    /// Whether an impression is already stored, and so left out. It has an id only if the log gives one.
    std::function<bool(const Impression& impression)> isStored;
    /// The stored clicks of all readers that make articles live for sampled candidates, in any order.
    std::function<std::vector<LoggedClick>()> timedClicks;
};

} // namespace newsglass
