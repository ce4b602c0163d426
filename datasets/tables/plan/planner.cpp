#include "datasets/tables/plan/planner.h"

#include "datasets/tables/plan/article_columns.h"
#include "datasets/tables/plan/event_columns.h"
#include "datasets/tables/plan/plan_checks.h"
#include "datasets/tables/plan/survey.h"

#include <algorithm>

namespace newsglass::tables {
namespace {

using Role = ColumnRole;

bool hasEvents(const Layout& table) {
    if (table.statedUse || table.givenAsArticles) {
        return !table.givenAsArticles && table.statedUse != FileUse::Articles && table.statedUse != FileUse::Unused;
    }
    return !table.needsJoin() || table.has(Role::Impression);
}

bool hasHeadlines(const Layout& table) {
    return table.has(Role::Title) &&
           (table.isStated(Role::Title) || !sameName(table.names[table.columns[Role::Title]], "name"));
}

/// Whether a table has each article once, as one of posts does, whose author and time look like a log's.
bool listsEachOnce(const Layout& table) {
    const std::vector<int> ids = table.namedFor(Role::Id);
    return hasHeadlines(table) && !table.statedUse && !ids.empty() && table.distinct(ids[0]) == table.rows() &&
           !table.has(Role::Impression) && table.namedFor(Role::Clicked).empty();
}

/// Applies a chosen id column to both articles and log, since the two often call it by one name.
void shareIdChoice(Layout& table, const LogOptions& options) {
    for (const auto& [role, column] : options.columns) {
        const Role other = role == Role::Id ? Role::Article : Role::Id;
        if ((role == Role::Id || role == Role::Article) && table.has(role) && !sameName(column, "id") &&
            table.mayGive(other, table.columns[role])) {
            table.columns.set(other, table.columns[role]);
        }
    }
}

/// Distrusts dates in logs beside times of day: a date would put a click at midnight, before what led to it.
void distrustDates(std::span<Layout* const> logs) {
    const auto hasClock = [](const Layout* log) {
        return log->has(Role::Time) && !log->daysOnly && log->rows() > 0 &&
               (log->namesArticles() || log->has(Role::Impression));
    };
    for (Layout* log : std::ranges::any_of(logs, hasClock) ? logs : std::span<Layout* const>()) {
        if (log->daysOnly && log->has(Role::Impression) && (!log->has(Role::Clicked) || log->needsJoin())) {
            log->columns.set(Role::Time, -1);
        } else if (log->daysOnly && !log->doubt && !log->has(Role::Clicked)) {
            log->doubt.emplace(OpenQuestion::Topic::Columns,
                               log->path() + " has only dates, while the rest of the log has times of day.",
                               "Name its time with --map time=COLUMN, or do without it with --skip.");
        }
    }
}

/// Whether a table's reader only has an unusual name: it has times and labels, like another table that has readers.
bool lacksOnlyAName(const Layout& log, std::span<Layout* const> logs) {
    return !log.has(Role::Reader) && log.has(Role::Time) && !log.statedUse &&
           std::ranges::any_of(logs, [&](const Layout* other) {
               return !other->needsJoin() && other->namesArticles() &&
                      (other->name == log.name || (other->has(Role::Clicked) && log.has(Role::Clicked)));
           });
}

/// Gives the logs their uses. One without an article or a reader counts only beside another that supplies it.
void settleLogs(std::span<Layout* const> logs) {
    const auto any = [&](auto holds) {
        return std::ranges::any_of(logs, [&](const Layout* log) { return holds(*log); });
    };
    const bool opens = any([](const Layout& log) { return log.has(Role::Impression) && !log.needsJoin(); });
    const bool joins = any([](const Layout& log) { return log.needsJoin() && log.namesArticles(); });
    const bool labelled = any([](const Layout& log) {
        return log.has(Role::Impression) && log.namesArticles() &&
               (log.has(Role::Clicked) || log.has(Role::Shown) || (!log.needsJoin() && log.hasSlates()));
    });
    const bool flagged = any([](const Layout& log) { return log.has(Role::Clicked) && log.hasSlates(); });
    for (Layout* log : logs) {
        const bool complete =
            log->namesArticles() &&
            (!log->needsJoin() || (opens && log->has(Role::Impression) && !lacksOnlyAName(*log, logs)));
        const bool heading = !log->needsJoin() && log->has(Role::Impression) && joins;
        const bool aside = log->needsJoin()
                               ? labelled && !hasWord(log->name, "click clicks")
                               : flagged && hasWord(log->name, "position positions rank ranks ranking served");
        const bool positions = aside && log->has(Role::Position) && !log->has(Role::Clicked);
        if (log->use == FileUse::Unused && (complete || heading)) {
            log->use = log->statedUse == FileUse::Positions || (positions && !log->statedUse) ? FileUse::Positions
                                                                                              : FileUse::Log;
        }
    }
}

void decide(std::vector<Layout>& layouts, const LogDraft& draft) {
    for (Layout& table : layouts) {
        shareIdChoice(table, draft.options);
        chooseArticleFields(table);
        chooseReaderAndTime(table);
    }
    const bool plainLog =
        std::ranges::any_of(layouts, [](const Layout& one) { return hasEvents(one) && !listsEachOnce(one); });
    std::vector<Layout*> logs;
    std::vector<Layout*> titled;
    for (Layout& table : layouts) {
        const bool posts = plainLog && listsEachOnce(table) && std::ranges::none_of(layouts, [&](const Layout& one) {
                               return hasHeadlines(one) && !hasEvents(one);
                           });
        if (hasEvents(table) && !posts) {
            logs.push_back(&table);
        } else if (table.has(Role::Title) && table.statedUse != FileUse::Unused) {
            titled.push_back(&table);
        }
    }
    const bool ownText = std::ranges::any_of(logs, [](const Layout* log) { return hasHeadlines(*log); }) &&
                         std::ranges::none_of(titled, [](const Layout* table) {
                             return hasHeadlines(*table) || table->givenAsArticles;
                         });
    const KnownArticles known = chooseArticleTables(ownText ? std::vector<Layout*>() : titled, logs, draft);
    for (Layout* log : logs) {
        // A log that is added may have pages' titles beside ids of the workspace's articles, as the first one had.
        const bool both = log->statedUse ? log->statedUse == FileUse::ArticlesAndLog : ownText && hasHeadlines(*log);
        if (both && log->has(Role::Title)) {
            chooseOwnId(*log);
            log->use = log->has(Role::Id) && !log->needsJoin() ? FileUse::ArticlesAndLog : FileUse::Unused;
        }
        chooseArticleColumns(*log, known);
        chooseDetails(*log);
    }
    distrustDates(logs);
    settleLogs(logs);
    // The others get the likeliest columns, for the plan to show what they lack.
    for (Layout& table : layouts) {
        if (table.use == FileUse::Unused) {
            table.give(Role::Id, table.namedFor(Role::Id));
            chooseArticleColumns(table, known);
        }
    }
}

/// Whether the plan shows the role. An unused table has those of the kind that it comes nearest to.
bool counts(Role role, const Layout& table) {
    if (table.use != FileUse::Unused) {
        return isOfLog(role) ? table.isLog() : table.holdsArticles();
    }
    return table.isStated(role) || isOfLog(role) == isNearerLog(table);
}

void describe(const Layout& table, LogDraft& draft) {
    TablePlan plan{.name = table.name, .use = table.use};
    TableChoice choice{table.name, table.names, table.use};
    for (const SourceFile& file : table.files) {
        plan.files.push_back(file.name);
        draft.ledger.enter(file.name, table.use).reason = table.use != FileUse::Unused ? ""
                                                          : !table.reason.empty()      ? table.reason
                                                                                       : "neither articles nor a log";
    }
    for (int column = 0; column < std::ssize(table.names); ++column) {
        TablePlan::Column& shown = plan.columns.emplace_back(table.names[column], table.columns.rolesOf(column));
        std::erase_if(shown.roles, [&](Role role) { return !counts(role, table); });
        for (const Cell& cell : std::span(table.sample[column]).first(std::min(table.rows(), previewRows))) {
            shown.values.push_back(cell.text);
        }
    }
    for (const Role role : allRoles) {
        if (table.use != FileUse::Unused && counts(role, table)) {
            choice.roles.push_back({role, table.has(role) ? table.names[table.columns[role]] : ""});
        }
    }
    draft.tables.push_back(std::move(plan));
    draft.recipe.tables.push_back(std::move(choice));
}

} // namespace

std::vector<Layout> planTables(LogDraft& draft) {
    std::vector<Layout> layouts = surveyTables(draft);
    decide(layouts, draft);
    for (const Layout& table : layouts) {
        describe(table, draft);
    }
    checkPlan(layouts, draft);
    return layouts;
}

} // namespace newsglass::tables
