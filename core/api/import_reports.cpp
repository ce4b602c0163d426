#include "core/api/import_reports.h"

#include "datasets/joined.h"
#include "datasets/recipe.h"

namespace newsglass::api {
namespace {

using Rows = std::vector<std::vector<std::string>>;

std::vector<std::string> roleNames(const TablePlan::Column& column) {
    std::vector<std::string> names;
    names.reserve(column.roles.size());
    for (const ColumnRole role : column.roles) {
        names.emplace_back(roleName(role));
    }
    return names;
}

Json tableJson(const TablePlan& plan) {
    Json columns = Json::array();
    for (const TablePlan::Column& column : plan.columns) {
        columns.push_back(
            {{"name", column.name}, {"roles", roleNames(column)}, {"kept", column.fate == ColumnFate::Kept}});
    }
    Json labels = Json::array();
    for (const auto& [value, meaning, rows] : plan.labels) {
        labels.push_back({{"value", value}, {"meaning", meaningName(meaning)}, {"rows", rows}});
    }
    return {{"name", plan.name},
            {"files", plan.files},
            {"use", useName(plan.use)},
            {"columns", columns},
            {"labels", labels}};
}

std::string tableText(const TablePlan& plan, LogFormat format) {
    const std::string more = plan.files.size() > 1 ? " and " + std::to_string(plan.files.size() - 1) + " more" : "";
    Rows rows;
    for (const TablePlan::Column& column :
         format == LogFormat::Tables ? std::span(plan.columns) : std::span<const TablePlan::Column>()) {
        if (!column.name.empty()) {
            rows.push_back(
                {"", column.name,
                 column.roles.empty() ? std::string(fateName(column.fate)) : joined(roleNames(column), ", ")});
        }
    }
    const bool labelled = std::ranges::any_of(plan.columns, [](const TablePlan::Column& column) {
        return std::ranges::count(column.roles, ColumnRole::Clicked) > 0;
    });
    for (const auto& [value, meaning, count] : plan.labels) {
        rows.push_back({"", labelled ? "Label \"" + value + "\"" : "Every row",
                        std::string(meaningName(meaning)) + " (rows: " + std::to_string(count) + ")"});
    }
    return table({{plan.files.front() + more + ": " + std::string(useName(plan.use))}}) + table(rows) + "\n";
}

/// Rows for every file that is not used, and the others by their use once they are many.
Rows fileRows(const Ledger& ledger) {
    constexpr std::size_t listed = 12;
    Rows rows;
    std::map<FileUse, std::pair<std::int64_t, std::int64_t>> totals;
    for (const Ledger::File& file : ledger.files) {
        const std::string use(useName(file.use));
        if (!file.isUsed()) {
            rows.push_back({"File", file.path + ": " + use + (file.reason.empty() ? "" : " (" + file.reason + ")")});
        } else if (ledger.files.size() <= listed) {
            rows.push_back({"File", file.path + ": " + use + " (rows: " + std::to_string(file.rows) + ")"});
        } else {
            ++totals[file.use].first;
            totals[file.use].second += file.rows;
        }
    }
    for (const auto& [use, total] : totals) {
        rows.push_back({"Files", std::to_string(total.first) + " as " + std::string(useName(use)) +
                                     " (rows: " + std::to_string(total.second) + ")"});
    }
    return rows;
}

} // namespace

LogOptions logOptionsOf(const LogRequest& request) {
    const LogOptions& log = request.options;
    for (const std::string& value : log.clicks) {
        if (std::ranges::count(log.shown, value) + std::ranges::count(log.ignored, value) > 0) {
            throw UsageError("The value " + value + " is in more than one of --clicks, --shown and --ignore.");
        }
    }
    return request.recipe ? followRecipe(log, readRecipe(*request.recipe)) : log;
}

Json ledgerJson(const Ledger& ledger) {
    Json files = Json::array();
    for (const Ledger::File& file : ledger.files) {
        files.push_back({{"path", file.path}, {"use", useName(file.use)}, {"rows", file.rows}});
        if (!file.reason.empty()) {
            files.back()["reason"] = file.reason;
        }
    }
    Json leftOut = Json::array();
    for (const auto& [reason, rows] : ledger.leftOut) {
        leftOut.push_back({{"reason", reasonName(reason)}, {"rows", rows}});
    }
    return {{"files", files},
            {"rows", ledger.rows},
            {"shown", ledger.shown},
            {"clicks", ledger.clicks},
            {"history_only", ledger.historyOnly},
            {"left_out", leftOut}};
}

std::string ledgerText(const Ledger& ledger) {
    Rows rows = fileRows(ledger);
    rows.push_back({"Rows of the log", std::to_string(ledger.rows)});
    rows.push_back({"  Showings alone", std::to_string(ledger.shown)});
    rows.push_back({"  With a click", std::to_string(ledger.clicks)});
    if (ledger.historyOnly > 0) {
        rows.push_back({"  For histories only", std::to_string(ledger.historyOnly)});
    }
    for (const auto& [reason, count] : ledger.leftOut) {
        rows.push_back({"  Left out", std::to_string(count) + " (" + std::string(reasonName(reason)) + ")"});
    }
    return table(rows);
}

Report planReport(Client& client, const LogPlan& plan) {
    Json tables = Json::array();
    std::string text;
    for (const TablePlan& one : plan.tables) {
        tables.push_back(tableJson(one));
        text += tableText(one, plan.format);
    }
    if (plan.problem) {
        client.note(text);
        std::rethrow_exception(plan.problem);
    }
    Rows notes;
    for (const std::string& sentence : plan.notes) {
        notes.push_back({"Note", sentence});
    }
    return {{{"dry_run", true},
             {"format", plan.format == LogFormat::Mind     ? "mind"
                        : plan.format == LogFormat::Ebnerd ? "ebnerd"
                                                           : "tables"},
             {"plan", tables},
             {"ledger", ledgerJson(plan.ledger)},
             {"notes", plan.notes},
             {"recipe", Json::parse(recipeText(plan.recipe))}},
            text + ledgerText(plan.ledger) + table(notes) + "\nThis was a dry run; nothing was written.\n"};
}

} // namespace newsglass::api
