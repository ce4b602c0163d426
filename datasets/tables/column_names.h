#pragma once

#include "datasets/tables/table.h"

#include <array>

namespace newsglass {

/// Which of a table's columns gives each role.
class Columns {
public:
    Columns() { m_places.fill(-1); }
    /// Assigns the roles by the usual names alone.
    explicit Columns(std::span<const std::string> names);

    /// The column that gives a role; -1 where none does.
    int operator[](ColumnRole role) const { return m_places.at(static_cast<std::size_t>(role)); }
    bool has(ColumnRole role) const { return (*this)[role] >= 0; }
    void set(ColumnRole role, int column) { m_places.at(static_cast<std::size_t>(role)) = column; }
    std::vector<ColumnRole> rolesOf(int column) const;

private:
    std::array<int, roleCount> m_places{};
};

inline constexpr auto allRoles = [] {
    std::array<ColumnRole, roleCount> roles{};
    std::ranges::generate(roles, [index = 0]() mutable { return static_cast<ColumnRole>(index++); });
    return roles;
}();

inline bool isOfLog(ColumnRole role) {
    return role >= ColumnRole::Reader;
}

/// A name without its case, spaces and punctuation, which is how names are compared.
std::string normalised(std::string_view name);
bool sameName(std::string_view one, std::string_view other);
/// The last part of a dotted name: "id" of "user.id".
std::string_view lastPartOf(std::string_view name);
/// Whether a word of the name is one of `words`.
bool hasWord(std::string_view name, std::string_view words);

/// The place of the column of this name, or else of the same name; -1 for none.
int placeOf(std::span<const std::string> names, std::string_view name);
/// The columns that have a usual name for the role, the likeliest first.
std::vector<int> columnsNamedFor(ColumnRole role, std::span<const std::string> names);
/// Whether `name` is a usual name of some role, or a chosen one.
bool isKnownName(std::string_view name, std::span<const ColumnChoice> choices);

} // namespace newsglass
