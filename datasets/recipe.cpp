#include "datasets/recipe.h"

#include "datasets/line_reader.h"
#include "datasets/tables/json_extent.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace newsglass {
namespace {

using Json = nlohmann::json;
using Texts = std::vector<std::string>;

constexpr std::array<std::pair<const char*, Texts LogOptions::*>, 6> lists{{{"clicks", &LogOptions::clicks},
                                                                            {"shown", &LogOptions::shown},
                                                                            {"ignore", &LogOptions::ignored},
                                                                            {"skip", &LogOptions::skip},
                                                                            {"keep", &LogOptions::keep},
                                                                            {"drop", &LogOptions::drop}}};

/// Whether the key has the first of its two values; nothing where it is absent.
std::optional<bool> isFirst(const Json& object, const char* key, const char* first, const char* second) {
    const std::string value = object.value(key, "");
    if (!value.empty() && value != first && value != second) {
        throw Error(std::string(key) + " must be " + first + " or " + second + ".");
    }
    return value.empty() ? std::nullopt : std::optional(value == first);
}

TableChoice tableIn(const Json& object) {
    TableChoice table{object.value("name", ""), object.at("columns").get<Texts>()};
    for (const FileUse use :
         {FileUse::Unused, FileUse::Articles, FileUse::Log, FileUse::ArticlesAndLog, FileUse::Positions}) {
        table.use = object.value("use", "") == useName(use) ? use : table.use;
    }
    if (object.contains("use") && !table.use) {
        throw Error("a table cannot be used as " + excerpt(object.value("use", "")) + ".");
    }
    for (const auto& [role, column] : object.value("roles", std::map<std::string, std::string>())) {
        table.roles.push_back({parseColumnChoice(role + "=").role, column});
    }
    return table;
}

LogOptions recipeIn(const Json& object) {
    LogOptions recipe{.zone = object.value("zone", ""), .allowLeftOut = object.value("allow_left_out", false)};
    for (const auto& [key, list] : lists) {
        recipe.*list = object.value(key, Texts());
    }
    if (const auto dayFirst = isFirst(object, "date_order", "dmy", "mdy")) {
        recipe.dateOrder = *dayFirst ? DateOrder::DayFirst : DateOrder::MonthFirst;
    }
    if (const auto strip = isFirst(object, "html", "strip", "keep")) {
        recipe.html = *strip ? Html::Strip : Html::Keep;
    }
    for (const Json& table : object.at("tables")) {
        recipe.tables.push_back(tableIn(table));
    }
    return recipe;
}

} // namespace

std::string recipeText(const LogOptions& recipe) {
    Json object{{"zone", recipe.zone}, {"allow_left_out", recipe.allowLeftOut}, {"tables", Json::array()}};
    for (const auto& [key, list] : lists) {
        object[key] = recipe.*list;
    }
    if (recipe.dateOrder) {
        object["date_order"] = recipe.dateOrder == DateOrder::DayFirst ? "dmy" : "mdy";
    }
    if (recipe.html) {
        object["html"] = recipe.html == Html::Strip ? "strip" : "keep";
    }
    for (const TableChoice& table : recipe.tables) {
        Json described{{"name", table.name}, {"columns", table.columns}, {"roles", Json::object()}};
        if (table.use) {
            described["use"] = useName(*table.use);
        }
        for (const auto& [role, column] : table.roles) {
            described["roles"][std::string(roleName(role))] = column;
        }
        object["tables"].push_back(std::move(described));
    }
    return object.dump(-1, ' ', false, Json::error_handler_t::replace);
}

LogOptions parseRecipe(std::string_view text, const std::string& source) try {
    if (jsonExtent(text).tooDeep()) {
        throw Error("it is nested too deeply.");
    }
    const Json object = Json::parse(text);
    return recipeIn(object.contains("recipe") ? object["recipe"] : object);
} catch (const Json::exception& failure) {
    const std::string_view cause = failure.what();
    throw Error(source + " is not a recipe: " + std::string(cause.substr(cause.find(' ') + 1)) + ".");
} catch (const Error& failure) {
    throw Error(source + " is not a recipe: " + failure.what());
}

LogOptions readRecipe(const std::filesystem::path& file) {
    std::string text;
    LineReader lines(file, {}, {});
    while (const auto line = lines.next()) {
        if (text.append(*line).append("\n").size() > 16 * maxLineBytes) {
            lines.fail("this is too long to be a recipe");
        }
    }
    return parseRecipe(text, file);
}

LogOptions followRecipe(LogOptions given, const LogOptions& recipe) {
    const LogOptions own = given;
    // What the user now says of a value or a column replaces what was said of it before.
    const auto inherit = [&](std::initializer_list<Texts LogOptions::*> rivals) {
        for (const auto list : rivals) {
            std::ranges::copy_if(recipe.*list, std::back_inserter(given.*list), [&](const std::string& text) {
                return std::ranges::none_of(rivals, [&](auto rival) {
                    return std::ranges::count(own.*rival, asciiLower(text), asciiLower) > 0;
                });
            });
        }
    };
    inherit({&LogOptions::clicks, &LogOptions::shown, &LogOptions::ignored});
    inherit({&LogOptions::keep, &LogOptions::drop});
    inherit({&LogOptions::skip});
    given.zone = given.zone.empty() ? recipe.zone : given.zone;
    given.dateOrder = given.dateOrder ? given.dateOrder : recipe.dateOrder;
    given.html = given.html ? given.html : recipe.html;
    given.allowLeftOut |= recipe.allowLeftOut;
    given.tables.insert(given.tables.end(), recipe.tables.begin(), recipe.tables.end());
    return given;
}

} // namespace newsglass
