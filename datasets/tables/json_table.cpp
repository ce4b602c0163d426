#include "datasets/line_reader.h"
#include "datasets/tables/json_extent.h"
#include "datasets/tables/table.h"

#include <nlohmann/json.hpp>

#include <unordered_map>

namespace newsglass {
namespace {

using Json = nlohmann::ordered_json;

/// An ordered object looks through all its members for each new one, so their number is limited too.
bool withinLimits(std::string_view text) {
    const JsonExtent extent = jsonExtent(text);
    return !extent.tooDeep() && extent.members <= maxColumns;
}

std::string textOf(const Json& value) {
    if (value.is_object()) {
        for (const char* key : {"Label", "label", "name"}) {
            if (value.contains(key) && value[key].is_string()) {
                return textOf(value[key]);
            }
        }
    }
    return value.is_null()     ? ""
           : value.is_string() ? std::string(trimmed(value.get_ref<const std::string&>()))
                               : value.dump();
}

Cell cellOf(const Json& value) {
    if (!value.is_array()) {
        return {textOf(value)};
    }
    std::vector<std::string> items;
    for (const Json& item : value) {
        items.push_back(textOf(item));
    }
    return Cell::of(std::move(items));
}

/// The objects of a file, whether they stand on a line each or in one list, and whether or not they span lines.
class Objects {
public:
    Objects(const std::filesystem::path& file, const Progress& progress)
        : m_lines(file, progress, "Reading " + file.filename().string()) {}

    std::optional<Json> next() {
        m_text.clear();
        for (int depth = 0; depth > 0 || m_text.empty();) {
            if (m_rest.empty()) {
                const auto line = m_lines.next();
                if (!line) {
                    return m_text.empty() ? std::nullopt : std::optional(parsed());
                }
                m_rest = *line;
                m_text += m_text.empty() ? "" : "\n";
            }
            if (m_text.empty()) {
                m_rest.remove_prefix(std::min(m_rest.find_first_not_of(" \t,[]"), m_rest.size()));
                m_first = m_lines.lineNumber();
                if (!m_rest.empty() && m_rest[0] != '{') {
                    fail("expected a JSON object but found " + excerpt(m_rest));
                }
            }
            take(depth);
        }
        return parsed();
    }

    std::string place() const { return m_lines.file().string() + ", line " + std::to_string(m_first); }

private:
    /// As far as the object's end or the line's.
    void take(int& depth) {
        for (bool quoted = false; !m_rest.empty() && (depth > 0 || m_text.empty());) {
            const char c = m_rest[0];
            // Python writes a missing number as NaN, though JSON has no such word.
            const bool missing = !quoted && m_rest.starts_with("NaN");
            const std::string_view step = m_rest.substr(0, missing ? 3 : quoted && c == '\\' ? 2 : 1);
            m_text.append(missing ? "null" : step);
            m_rest.remove_prefix(step.size());
            quoted ^= c == '"';
            depth += quoted ? 0 : c == '{' || c == '[' ? 1 : c == '}' || c == ']' ? -1 : 0;
        }
        if (m_text.size() > maxLineBytes) {
            fail("the object is not closed within the limit of " + std::to_string(maxLineBytes >> 20) + " MiB");
        }
    }

    Json parsed() const {
        if (!withinLimits(m_text)) {
            fail("the object is nested deeper than the limit of " + std::to_string(maxJsonDepth) +
                 ", or has more members than the limit of " + std::to_string(maxColumns));
        }
        Json object = Json::parse(m_text, nullptr, false);
        if (object.is_discarded()) {
            fail("this is not valid JSON: " + excerpt(m_text));
        }
        return object;
    }

    [[noreturn]] void fail(const std::string& cause) const { throw Error(place() + ": " + cause + "."); }

    LineReader m_lines;
    std::string_view m_rest;
    std::string m_text;
    std::int64_t m_first = 0;
};

/// Calls `visit(name, value)` for each member, with a nested object's members as "outer.inner".
template <class Visit>
void flatten(const Json& object, const std::string& prefix, const Visit& visit) {
    for (auto member = object.begin(); member != object.end(); ++member) {
        const std::string name = prefix + std::string(trimmed(member.key()));
        if (member->is_object()) {
            flatten(*member, name + ".", visit);
        } else {
            visit(name, *member);
        }
    }
}

class JsonTable : public Table {
public:
    JsonTable(const std::filesystem::path& file, const TableOptions& options)
        : Table(file), m_objects(file, options.progress) {
        Objects survey(file, options.progress);
        std::optional<Json> object;
        for (int row = 0; (!options.firstRowsOnly || row < 500) && (object = survey.next()); ++row) {
            flatten(*object, "", [this](const std::string& name, const Json& /*value*/) {
                if (m_places.try_emplace(name, m_places.size()).second) {
                    addColumn(name);
                }
            });
        }
    }

    bool next() override {
        std::optional<Json> object;
        while ((object = m_objects.next()) && object->empty()) {
        }
        m_cells.assign(columns().size(), {});
        if (object) {
            flatten(*object, "", [this](const std::string& name, const Json& value) {
                if (const auto place = m_places.find(name); place != m_places.end()) {
                    m_cells[place->second] = cellOf(value);
                }
            });
        }
        return object.has_value();
    }

    std::string place() const override { return m_objects.place(); }

private:
    Cell read(int column) const override { return m_cells[column]; }

    Objects m_objects;
    std::unordered_map<std::string, std::size_t> m_places;
    std::vector<Cell> m_cells;
};

} // namespace

std::unique_ptr<Table> openJson(const std::filesystem::path& file, const TableOptions& options) {
    return std::make_unique<JsonTable>(file, options);
}

std::optional<std::vector<std::string>> jsonItems(std::string_view text) {
    if (!text.starts_with('[') || !withinLimits(text)) {
        return std::nullopt;
    }
    const Json list = Json::parse(text, nullptr, false);
    return list.is_array() ? cellOf(list).items : std::nullopt;
}

} // namespace newsglass
