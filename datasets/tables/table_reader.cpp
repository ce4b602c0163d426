#include "datasets/tables/table_reader.h"

#include "datasets/joined.h"
#include "datasets/plain_text.h"
#include "datasets/split_folders.h"
#include "datasets/tables/article_rows.h"
#include "datasets/tables/impressions.h"

#include <algorithm>

namespace newsglass::tables {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t maxTables = 10'000;

struct Found {
    fs::path file;
    std::vector<std::string> names;
    Columns columns;
    bool articles = columns.lacksForArticles().empty();
    bool log = columns.lacksForLog().empty();
    std::string problem; ///< Why it cannot be read.
};

std::vector<fs::path> filesIn(const fs::path& root, const LogOptions& options) {
    std::vector<fs::path> files = fs::is_directory(root) ? std::vector<fs::path>() : std::vector{root};
    for (const fs::path& entry : files.empty() ? entriesOf(root) : std::vector<fs::path>()) {
        std::ranges::copy_if(fs::is_directory(entry) ? entriesOf(entry) : std::vector{entry}, std::back_inserter(files),
                             [](const fs::path& file) { return isTable(file) && fs::is_regular_file(file); });
    }
    if (files.empty() || files.size() > maxTables) {
        throw Error(root.string() + (files.empty()
                                         ? " holds no click log: neither MIND's behaviors.tsv, nor a table in "
                                           "CSV, TSV, JSON Lines or Parquet."
                                         : " holds more tables than the limit of " + std::to_string(maxTables) + "."));
    }
    if (options.articles) {
        std::erase_if(files, [&](const fs::path& file) {
            return fs::exists(*options.articles) && fs::equivalent(file, *options.articles);
        });
        files.push_back(*options.articles);
    }
    return files;
}

/// Tells the tables apart by their columns.
std::vector<Found> survey(const fs::path& root, const LogOptions& options) {
    std::vector<Found> tables;
    for (const fs::path& file : filesIn(root, options)) {
        std::vector<std::string> names;
        std::string problem;
        try {
            names = openTable(file, {.columns = options.columns, .firstRowsOnly = true})->columns();
        } catch (const Error& error) {
            // A .json file may well be no table, but any other that is passed over could be a part of the log.
            if (extensionOf(file) != ".json") {
                throw;
            }
            problem = error.what();
        }
        tables.push_back({.file = file, .names = names, .columns = {names, options.columns}, .problem = problem});
    }
    if (options.articles) {
        tables.back().log = false;
    }
    // One table may be both, with the article's text in every row. Beside one of either kind, it is the other.
    const bool articles = std::ranges::any_of(tables, [](const Found& table) { return table.articles && !table.log; });
    const bool log = std::ranges::any_of(tables, [](const Found& table) { return table.log && !table.articles; });
    for (Found& table : tables) {
        if (table.articles && table.log) {
            table.articles = !articles;
            table.log = articles || !log;
        }
    }
    return tables;
}

/// Names the table that comes nearest to being the missing one, and what it lacks.
std::string absence(const std::vector<Found>& tables, bool ofLog) {
    const auto lacks = [ofLog](const Found& table) {
        return ofLog ? table.columns.lacksForLog() : table.columns.lacksForArticles();
    };
    const Found& nearest = *std::ranges::min_element(tables, {}, [&](const Found& table) {
        return std::tuple(table.articles || table.log, table.problem.empty(), lacks(table).size());
    });
    if (!nearest.problem.empty()) {
        return nearest.problem;
    }
    if (nearest.articles || nearest.log) {
        return nearest.file.string() +
               (ofLog ? " holds articles, but there is no log with a reader, an article and a time."
                      : " is a log, but there is no table of articles with an id and a title.") +
               " Give the folder that holds both, or the log with --articles FILE.";
    }
    std::vector<std::string> roles;
    std::string flags;
    for (const ColumnRole role : lacks(nearest)) {
        roles.emplace_back(roleName(role));
        flags.append(" --map ").append(roleName(role)).append("=COLUMN");
    }
    return "No column of " + nearest.file.string() + " has a usual name for the " + joined(roles, " or the ") +
           ". If it is the " + (ofLog ? "log" : "articles table") + ", add" + flags + ". Its columns are " +
           joined(nearest.names, ", ") + ".";
}

void check(const std::vector<Found>& tables, const LogOptions& options, bool continues) {
    for (const ColumnChoice& choice : options.columns) {
        const auto hasIt = [&](const Found& table) {
            return std::ranges::any_of(table.names, [&](const std::string& name) {
                return name == choice.column || sameName(name, choice.column);
            });
        };
        if (!choice.column.empty() && std::ranges::none_of(tables, hasIt)) {
            throw UsageError("No table has a column " + excerpt(choice.column) + " to give the " +
                             std::string(roleName(choice.role)) + ".");
        }
    }
    const bool articles = std::ranges::any_of(tables, &Found::articles);
    const bool log = std::ranges::any_of(tables, &Found::log);
    if (continues ? !articles && !log : !articles || !log) {
        throw Error(absence(tables, !log));
    }
}

} // namespace

void read(const fs::path& root, LogDraft& draft) {
    const std::vector<Found> tables = survey(root, draft.options);
    check(tables, draft.options, draft.earlier != nullptr);
    const TableOptions options{draft.progress, draft.options.columns};
    for (const Found& table : tables) {
        if (table.articles) {
            readArticles(*openTable(table.file, options), draft);
        } else if (!table.log) {
            draft.note(table.file.string() + " was not used, as its columns are those of neither articles nor a log.");
        }
    }
    EventRows events(draft);
    for (const Found& table : tables) {
        if (table.log) {
            const bool nested = fs::is_directory(root) && table.file.lexically_relative(root).has_parent_path();
            const auto ofFolder = nested ? usualSplit(plainName(table.file.parent_path())) : std::nullopt;
            events.read(*openTable(table.file, options),
                        usualSplit(table.file.stem()).value_or(ofFolder.value_or(std::string(trainSplit))),
                        table.columns.has(ColumnRole::Title));
        }
    }
    if (std::ranges::any_of(tables, &Found::log)) {
        makeImpressions(std::move(events).finish(), draft);
    }
}

LogPreview preview(const fs::path& root, const LogOptions& options) {
    const std::vector<Found> tables = survey(root, options);
    LogPreview preview;
    for (const Found& table : tables) {
        // A log in daily files shows once.
        if (table.names.empty() || &*std::ranges::find(tables, table.names, &Found::names) != &table) {
            continue;
        }
        TablePreview& shown = preview.tables.emplace_back(
            previewOf(*openTable(table.file, {.columns = options.columns, .firstRowsOnly = true})));
        shown.articles = table.articles;
        shown.log = table.log;
        const bool nearerLog = table.columns.has(ColumnRole::Reader) || !table.columns.has(ColumnRole::Title);
        for (int index = 0; index < roleCount; ++index) {
            const auto role = static_cast<ColumnRole>(index);
            const bool counts =
                table.articles || table.log ? (isOfLog(role) ? table.log : table.articles) : isOfLog(role) == nearerLog;
            if (counts && table.columns.has(role)) {
                shown.columns[table.columns[role]].roles.push_back(role);
            }
        }
    }
    try {
        check(tables, options, false);
    } catch (const Error& error) {
        preview.problem = error.what();
    }
    return preview;
}

} // namespace newsglass::tables
