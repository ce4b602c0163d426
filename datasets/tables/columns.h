#pragma once

#include "datasets/tables/table.h"

#include <array>

namespace newsglass {

/// Which of a table's columns gives each role. Names match whatever their case, spaces and punctuation.
class Columns {
public:
    /// A choice holds in the tables that have its column; the rest goes by usual names.
    Columns(std::span<const std::string> names, std::span<const ColumnChoice> choices);

    /// -1 where none does.
    int operator[](ColumnRole role) const { return m_places.at(static_cast<std::size_t>(role)); }
    bool has(ColumnRole role) const { return (*this)[role] >= 0; }

    /// What it lacks to be an articles table, or a log.
    std::vector<ColumnRole> lacksForArticles() const;
    std::vector<ColumnRole> lacksForLog() const;

private:
    std::array<int, roleCount> m_places{};
};

inline bool isOfLog(ColumnRole role) {
    return role >= ColumnRole::Reader;
}

bool sameName(std::string_view one, std::string_view other);
/// It is a usual name of some role, or a chosen one.
bool isKnownName(std::string_view name, std::span<const ColumnChoice> choices);

} // namespace newsglass
