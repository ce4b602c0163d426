#include "core/api/csv.h"
#include "core/api/report.h"
#include "core/api/tidy_table.h"
#include "core/store/outputs.h"

namespace newsglass::api {
namespace {

bool isTable(const Json& value) {
    return value.is_array() && !value.empty() && value.front().is_object();
}

std::string cellOf(const Json& value) {
    if (value.is_object()) {
        return cellOf(value["mean"]) + " [" + cellOf(value["low"]) + ", " + cellOf(value["high"]) + "]";
    }
    if (value.is_array()) {
        std::string list;
        for (const Json& each : value) {
            list += (list.empty() ? "" : ", ") + cellOf(each);
        }
        return list;
    }
    if (value.is_number_float()) {
        return fixed(value.get<double>(), 4);
    }
    return value.is_string() ? value.get<std::string>() : value.is_null() ? "-" : value.dump();
}

std::string tableOf(const Json& rows) {
    std::vector<std::vector<std::string>> lines(1);
    for (const auto& [key, value] : rows.front().items()) {
        lines.front().push_back(key);
    }
    for (const Json& row : rows) {
        std::vector<std::string> cells;
        for (const std::string& key : lines.front()) {
            cells.push_back(cellOf(row.value(key, Json())));
        }
        lines.push_back(std::move(cells));
    }
    return table(lines);
}

/// All of a report's tables in one, each row under its table's name. Its single numbers are the table "totals".
std::string csvOf(const std::string& heading, const Json& json) {
    TidyTable tidy;
    const auto add = [&](const std::string& table, const Json& row) {
        Json whole{{"table", table}, {"subject", heading}};
        whole.update(row);
        tidy.add(whole);
    };
    Json totals = Json::object();
    for (const auto& [key, value] : json.items()) {
        if (value.is_number()) {
            totals[key] = value;
        }
        for (const Json& row : isTable(value) ? value : Json::array()) {
            add(key, row);
        }
    }
    add("totals", totals);
    return api::csvOf(tidy.columns());
}

} // namespace

Report tabulate(Client& client, const Output& csv, const std::string& heading, const Json& json) {
    Report report{json, table({{heading}})};
    for (const auto& [key, value] : json.items()) {
        if (isTable(value)) {
            report.text += "\n" + key + "\n" + tableOf(value);
        } else if (value.is_number() && key != "impressions") {
            report.text += key + ": " + cellOf(value) + "\n";
        }
    }
    if (csv) {
        store::writeOutput(client.workspace(), *csv, csvOf(heading, json));
    }
    return report;
}

} // namespace newsglass::api
