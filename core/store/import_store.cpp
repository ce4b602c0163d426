#include "core/store/import_store.h"

#include "core/store/sql.h"
#include "datasets/recipe.h"

#include <nlohmann/json.hpp>

namespace newsglass {
namespace {

using nlohmann::json;

constexpr std::size_t keptFiles = 100;

std::string ledgerText(const Ledger& ledger) {
    json object{{"rows", ledger.rows},        {"shown", ledger.shown},
                {"clicks", ledger.clicks},    {"history_only", ledger.historyOnly},
                {"left_out", json::object()}, {"unused", json::array()}};
    for (const auto& [reason, rows] : ledger.leftOut) {
        object["left_out"][std::string(reasonName(reason))] = rows;
    }
    for (const Ledger::File& file : ledger.files) {
        if (!file.isUsed() && object["unused"].size() < keptFiles) {
            object["unused"].push_back({std::filesystem::path(file.path).filename().string(),
                                        file.use == FileUse::Skipped ? "skipped" : file.reason});
        }
    }
    return object.dump(-1, ' ', false, json::error_handler_t::replace);
}

Ledger ledgerIn(const json& object) {
    Ledger ledger{.rows = object.at("rows"),
                  .shown = object.at("shown"),
                  .clicks = object.at("clicks"),
                  .historyOnly = object.at("history_only")};
    for (int index = 0; index <= static_cast<int>(LeftOut::ErasedReader); ++index) {
        const auto reason = static_cast<LeftOut>(index);
        ledger.leaveOut(reason, object.at("left_out").value(std::string(reasonName(reason)), std::int64_t{0}));
    }
    for (const json& file : object.at("unused")) {
        ledger.files.push_back({.path = file.at(0), .reason = file.at(1)});
    }
    return ledger;
}

} // namespace

void store::writeImport(SQLite::Database& database, const SpooledLog& log) {
    if (!log.ledger.files.empty()) {
        sql::query(database, "INSERT OR REPLACE INTO latest_import VALUES (1, ?, ?)", recipeText(log.recipe),
                   ledgerText(log.ledger))
            .exec();
    }
}

LogOptions store::recipeOf(const Workspace& workspace) {
    auto row = sql::query(workspace.database(), "SELECT recipe FROM latest_import");
    LogOptions recipe;
    try {
        recipe = row.step() ? parseRecipe(row.text(0), {}) : recipe;
    } catch (const Error&) {
        row.require(false, 0);
    }
    return recipe;
}

bool store::candidatesGoById(const Workspace& workspace) {
    return !recipeOf(workspace).tables.empty();
}

std::optional<Ledger> store::latestLedger(const Workspace& workspace) {
    auto row = sql::query(workspace.database(), "SELECT ledger FROM latest_import");
    std::optional<Ledger> ledger;
    try {
        ledger = row.step() ? ledgerIn(json::parse(row.text(0))) : ledger;
    } catch (const json::exception&) {
        row.require(false, 0);
    }
    return ledger;
}

} // namespace newsglass
