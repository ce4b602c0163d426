#include "datasets/tables/plan/plan_checks.h"

#include "datasets/files/file_names.h"
#include "datasets/joined.h"
#include "datasets/plain_text.h"
#include "datasets/tables/plan/survey.h"

#include <algorithm>
#include <set>

namespace newsglass::tables {
namespace {

using Role = ColumnRole;
using Topic = OpenQuestion::Topic;

constexpr std::size_t columnsNamed = 40;

std::vector<Role> lacking(const Layout& table, bool ofLog) {
    std::vector<Role> roles =
        ofLog ? std::vector{Role::Reader, Role::Article, Role::Time} : std::vector{Role::Id, Role::Title};
    std::erase_if(roles, [&](Role role) { return role == Role::Article ? table.namesArticles() : table.has(role); });
    return roles;
}

[[noreturn]] void askForColumns(const Layout& table, bool ofLog, const std::string& otherwise = {}) {
    std::vector<std::string> roles;
    std::string flags;
    std::string hint;
    for (const Role role : lacking(table, ofLog)) {
        roles.emplace_back(roleName(role));
        if (role == Role::Article && table.has(Role::Reader) && !table.spareIds.empty()) {
            const int likely = table.spareIds.front();
            hint = " The values of " + excerpt(table.names[likely]) + " are ids of articles.";
            flags.append(holdsLists(table, likely) ? " --map shown=" : " --map article=").append(table.names[likely]);
        } else {
            flags.append(" --map ").append(roleName(role)).append("=COLUMN");
        }
    }
    throw OpenQuestion(
        Topic::Columns,
        "No column of " + table.path() + " is known to give the " + joined(roles, " or the ") + ". Its columns are " +
            joined(std::span(table.names).first(std::min(table.names.size(), columnsNamed)), ", ") +
            (table.names.size() > columnsNamed ? " and more." : ".") + hint,
        std::string("If it is ") + (ofLog ? "a log" : "the articles table") + ", add" + flags + "." + otherwise);
}

/// Names the table that comes nearest to being the missing one, and what it lacks.
[[noreturn]] void reportAbsence(std::span<const Layout> layouts, bool ofLog) {
    const Layout& nearest = *std::ranges::min_element(layouts, {}, [&](const Layout& table) {
        return std::tuple(table.use != FileUse::Unused, isNearerLog(table) != ofLog, lacking(table, ofLog).size());
    });
    if (nearest.use == FileUse::Unused && !lacking(nearest, ofLog).empty()) {
        askForColumns(nearest, ofLog);
    }
    const auto used = std::ranges::find_if(layouts, [](const Layout& table) { return table.use != FileUse::Unused; });
    throw OpenQuestion(Topic::Files,
                       (used == layouts.end() ? "No table is used, so"
                        : ofLog               ? used->path() + " holds articles, but"
                                              : used->path() + " is a log, but") +
                           std::string(ofLog ? " there is no log with a reader, an article and a time."
                                             : " there is no table of articles with an id and a title."),
                       "Give the folder that holds both, or the log with --articles FILE.");
}

void checkChoices(std::span<const Layout> layouts, const LogOptions& options) {
    for (const ColumnChoice& choice : options.columns) {
        const auto hasIt = [&](const Layout& table) { return placeOf(table.names, choice.column) >= 0; };
        if (!choice.column.empty() && std::ranges::none_of(layouts, hasIt)) {
            throw UsageError("No table has a column " + excerpt(choice.column) + " to give the " +
                             std::string(roleName(choice.role)) + ".");
        }
    }
}

std::string skipAdvice(const std::filesystem::path& name) {
    return "To do without it, add --skip '" + name.filename().string() + "'.";
}

/// Checks an unused table. One that is nearly a log, or is named as a used one is, is likely a damaged part of it.
void checkUnused(const Layout& table, std::span<const Layout> layouts) {
    const std::string otherwise = " " + skipAdvice(table.files.front().name);
    const bool ofLog = table.statedUse ? table.statedUse != FileUse::Articles : isNearerLog(table);
    if ((table.statedUse || table.givenAsArticles ||
         (table.has(Role::Reader) && table.namesArticles() && !table.has(Role::Title))) &&
        !lacking(table, ofLog).empty()) {
        askForColumns(table, ofLog, otherwise);
    }
    for (const Layout& used : layouts) {
        const auto shared =
            std::ranges::count_if(table.names, [&](auto& name) { return placeOf(used.names, name) >= 0; });
        const bool alike =
            used.name == table.name || (used.isLog() && shared >= 3 && 2 * shared > std::ssize(used.names));
        if (used.use != FileUse::Unused && alike && table.rows() > 0 && !lacking(table, used.isLog()).empty()) {
            askForColumns(table, used.isLog(), otherwise);
        }
    }
}

void checkOtherFiles(std::span<const Layout> layouts, const LogDraft& draft) {
    std::set<std::filesystem::path> tables;
    for (const Layout& table : layouts) {
        std::ranges::transform(table.files, std::inserter(tables, tables.end()), &SourceFile::name);
    }
    for (const SourceFile& file : draft.files) {
        const auto isSibling = [&](const Layout& used) { return used.isLog() && used.name == tableNameOf(file.name); };
        if (!tables.contains(file.name) && std::ranges::any_of(layouts, isSibling) &&
            std::ranges::lower_bound(draft.ledger.files, file.name.string(), {}, &Ledger::File::path)->reason !=
                emptyFile) {
            throw OpenQuestion(Topic::Files,
                               file.path.string() + " is named like a part of the log, but is no table with a header.",
                               skipAdvice(file.name));
        }
    }
}

} // namespace

bool isNearerLog(const Layout& table) {
    if (table.statedUse && table.statedUse != FileUse::Unused) {
        return table.statedUse != FileUse::Articles;
    }
    return !table.givenAsArticles &&
           (table.has(Role::Reader) || table.has(Role::Impression) || !table.namedFor(Role::Clicked).empty() ||
            (!table.has(Role::Title) && !table.has(Role::Category) && table.has(Role::Time)));
}

void checkPlan(std::span<const Layout> layouts, const LogDraft& draft) {
    if (layouts.empty()) {
        throw Error(draft.root.string() + " holds no click log: neither MIND's behaviors.tsv, nor a table in CSV, TSV, "
                                          "JSON, Parquet or Feather.");
    }
    checkChoices(layouts, draft.options);
    const bool articles = std::ranges::any_of(layouts, &Layout::holdsArticles);
    const bool log = std::ranges::any_of(layouts, &Layout::isLog);
    // What is added to a workspace may be either alone, but not articles beside a log that goes unread.
    const auto isUnreadLog = [](const Layout& table) {
        return table.use == FileUse::Unused && !table.statedUse && isNearerLog(table);
    };
    if (draft.earlier != nullptr ? !log && (!articles || std::ranges::any_of(layouts, isUnreadLog))
                                 : !articles || !log) {
        reportAbsence(layouts, !log);
    }
    for (const Layout& table : layouts) {
        if (table.use != FileUse::Unused && table.doubt) {
            throw OpenQuestion(*table.doubt);
        }
        if (table.use == FileUse::Unused && table.statedUse != FileUse::Unused) {
            checkUnused(table, layouts);
        }
    }
    checkOtherFiles(layouts, draft);
}

} // namespace newsglass::tables
