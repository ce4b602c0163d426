#pragma once

#include "datasets/tables/table.h"

#include <nlohmann/json.hpp>

#include <unordered_map>

namespace newsglass {

using Nested = nlohmann::ordered_json;

/// Parses JSON; null for text that is not JSON, or is past the limits on depth and members.
Nested parseNested(std::string_view text);

/// A nested value as a Cell: a list as a list, and an object as its label or name.
Cell cellOf(const Nested& value);

/// Lays nested values out as columns:
/// - an object's member is "outer.inner";
/// - so is an entry in a list of keys and values, such as GA4's event_params or a Parquet map;
/// - a list of other objects gives a list "outer.inner" for each of their members, all of one length.
class NestedColumns {
public:
    /// Gives the object's members a column each, if they have none yet. It stops just past the limit.
    void survey(const Nested& object);
    void add(const std::string& name);
    const std::vector<std::string>& names() const { return m_names; }

    /// Makes the object the present row.
    void fill(const Nested& object);
    const Cell& cell(std::size_t column) const { return m_cells[column]; }

private:
    std::vector<std::string> m_names;
    std::unordered_map<std::string, std::size_t> m_places;
    std::vector<Cell> m_cells;
};

} // namespace newsglass
