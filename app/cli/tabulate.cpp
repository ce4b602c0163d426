#include "cli/console.h"
#include "cli/survey.h"

#include <ostream>

namespace newsglass::cli {
namespace {

bool isTable(const Json& value) {
    return value.is_array() && !value.empty() && value.front().is_object();
}

std::string textOf(const Json& value) {
    if (value.is_object()) {
        return textOf(value["mean"]) + " [" + textOf(value["low"]) + ", " + textOf(value["high"]) + "]";
    }
    if (value.is_array()) {
        std::string list;
        for (const Json& each : value) {
            list += (list.empty() ? "" : ", ") + textOf(each);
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
            cells.push_back(textOf(row.value(key, Json())));
        }
        lines.push_back(std::move(cells));
    }
    return table(lines);
}

/// Always in quotes, and with an apostrophe before what a spreadsheet would run as a formula.
std::string csvCell(std::string_view text) {
    const std::size_t start = text.find_first_not_of(" \t\r\n");
    const bool formula = start != std::string_view::npos && text.find_first_of("=+-@") == start;
    std::string cell = formula ? "\"'" : "\"";
    for (const char character : text) {
        cell.append(character == '"' ? 2 : 1, character);
    }
    return cell + '"';
}

void writeRow(std::ostream& out, const std::string& part, const Json& row) {
    std::string name;
    const auto line = [&](const std::string& column, const Json& number) {
        out << csvCell(part) << ',' << csvCell(name) << ',' << csvCell(column) << ',' << number.dump() << "\r\n";
    };
    for (const auto& [key, value] : row.items()) {
        if (value.is_string()) {
            name += (name.empty() ? "" : " · ") + textOf(value);
        } else if (value.is_number()) {
            line(key, value);
        } else if (value.is_object()) {
            line(key, value["mean"]);
            line(key + ", 95% low", value["low"]);
            line(key + ", 95% high", value["high"]);
        }
    }
}

/// In the layout of the window's exports.
void writeCsv(std::ostream& out, const std::string& heading, const Json& json) {
    out << "\xEF\xBB\xBF" << "part,row,column,value\r\nAbout,Subject," << csvCell(heading) << ",\r\n";
    for (const auto& [key, value] : json.items()) {
        if (value.is_number()) {
            writeRow(out, "About", {{key, value}});
        }
        for (const Json& row : isTable(value) ? value : Json::array()) {
            writeRow(out, key, row);
        }
    }
}

} // namespace

Report tabulate(const Options& options, const std::string& heading, const Json& json) {
    Report report{json, table({{heading}})};
    for (const auto& [key, value] : json.items()) {
        if (isTable(value)) {
            report.text += "\n" + key + "\n" + tableOf(value);
        } else if (value.is_number() && key != "impressions") {
            report.text += key + ": " + textOf(value) + "\n";
        }
    }
    if (options.out) {
        writeOutput(options, [&](std::ostream& out) { writeCsv(out, heading, json); });
    }
    return report;
}

} // namespace newsglass::cli
