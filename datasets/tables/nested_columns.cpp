#include "datasets/tables/nested_columns.h"

#include "datasets/plain_text.h"
#include "datasets/tables/json_extent.h"

#include <map>

namespace newsglass {
namespace {

using Visit = std::function<void(const std::string& name, Cell cell)>;

/// The limit on members of the objects in one list. Each member costs a place for every object.
constexpr std::size_t maxListedMembers = 64;

std::string textOf(const Nested& value) {
    if (value.is_object()) {
        for (const char* key : {"Label", "label", "name"}) {
            if (value.contains(key) && value[key].is_string()) {
                return textOf(value[key]);
            }
        }
    }
    return value.is_null()     ? ""
           : value.is_string() ? std::string(trimmed(value.get_ref<const std::string&>()))
                               : value.dump(-1, ' ', false, Nested::error_handler_t::replace);
}

bool isEntry(const Nested& item) {
    return item.is_object() && item.size() == 2 && item.contains("key") && item.contains("value");
}

/// The value inside GA4's wrapper, which has a member for each type that it might have, such as string_value.
const Nested* untyped(const Nested& value) {
    if (!value.is_object() || value.empty() || !value.begin().key().ends_with("_value")) {
        return &value;
    }
    const auto given = std::find_if(value.begin(), value.end(), [](const Nested& one) { return !one.is_null(); });
    return given == value.end() ? &value.front() : &*given;
}

void flatten(const Nested& value, const std::string& name, const Visit& visit);

void flattenObjects(const Nested& list, const std::string& name, const Visit& visit) {
    std::map<std::string, std::vector<std::string>> members;
    for (std::size_t place = 0; place < list.size(); ++place) {
        flatten(list[place], name, [&](const std::string& member, Cell cell) {
            if (member != name && (members.size() < maxListedMembers || members.contains(member))) {
                members.try_emplace(member, list.size()).first->second[place] = std::move(cell.text);
            }
        });
    }
    for (auto& [member, items] : members) {
        visit(member, Cell::of(std::move(items)));
    }
}

void flatten(const Nested& value, const std::string& name, const Visit& visit) {
    const auto inner = [&](std::string_view key) { return (name.empty() ? "" : name + ".").append(trimmed(key)); };
    if (value.is_object()) {
        for (auto member = value.begin(); member != value.end(); ++member) {
            flatten(*member, inner(member.key()), visit);
        }
    } else if (value.is_array() && !value.empty() && std::all_of(value.begin(), value.end(), isEntry)) {
        for (const Nested& entry : value) {
            flatten(*untyped(entry["value"]), inner(textOf(entry["key"])), visit);
        }
    } else {
        visit(name, cellOf(value));
        if (value.is_array() && !value.empty() && value.front().is_object()) {
            flattenObjects(value, name, visit);
        }
    }
}

} // namespace

Nested parseNested(std::string_view text) {
    Nested value = jsonExtent(text).fits(maxColumns) ? Nested::parse(text, nullptr, false) : Nested();
    return value.is_discarded() ? Nested() : std::move(value);
}

Cell cellOf(const Nested& value) {
    if (!value.is_array()) {
        return {textOf(value)};
    }
    std::vector<std::string> items;
    for (const Nested& item : value) {
        items.push_back(textOf(item));
    }
    return Cell::of(std::move(items));
}

void NestedColumns::survey(const Nested& object) {
    flatten(object, "", [this](const std::string& name, const Cell& /*cell*/) { add(name); });
}

void NestedColumns::add(const std::string& name) {
    if (m_names.size() <= maxColumns && m_places.try_emplace(name, m_names.size()).second) {
        m_names.push_back(name);
    }
}

void NestedColumns::fill(const Nested& object) {
    m_cells.assign(m_names.size(), {});
    flatten(object, "", [this](const std::string& name, Cell cell) {
        if (const auto place = m_places.find(name); place != m_places.end()) {
            m_cells[place->second] = std::move(cell);
        }
    });
}

} // namespace newsglass
