#include "core/overview/log_table.h"

#include <algorithm>
#include <numeric>

namespace newsglass::overview {

namespace {

/// The field whose names apply to a facet; empty for one of the overview's own making.
std::string_view fieldOf(const std::vector<Facet>& facets, const std::string& key) {
    const auto facet = std::ranges::find(facets, key, &Facet::key);
    if (facet == facets.end()) {
        return {};
    }
    if (facet->ofCategories) {
        return categoryField;
    }
    return key.ends_with(facet->title) ? facet->title : std::string_view();
}

} // namespace

std::vector<Rows> Facet::divide(const Rows& rows) const {
    std::vector<Rows> parts(values.size());
    for (const std::int32_t row : rows) {
        parts[valueOf[row]].push_back(row);
    }
    return parts;
}

const Facet& LogTable::facet(std::string_view key) const {
    std::string known;
    for (const Facet& each : facets) {
        if (each.key == key) {
            return each;
        }
        known += (known.empty() ? "" : ", ") + each.key;
    }
    throw UsageError("The " + split + " split cannot be sliced by " + std::string(key) + "; it has " + known + ".");
}

Rows LogTable::rowsOf(const Slice& slice) const {
    Rows rows(keys.size());
    std::iota(rows.begin(), rows.end(), 0);
    for (const Condition& condition : slice) {
        const auto found = std::ranges::find(facets, condition.facet, &Facet::key);
        if (found == facets.end()) {
            return {};
        }
        std::vector<bool> wanted;
        for (const std::string& value : found->values) {
            wanted.push_back(std::ranges::count(slice, Condition{found->key, value}) > 0);
        }
        std::erase_if(rows, [&](std::int32_t row) { return !wanted[found->valueOf[row]]; });
    }
    return rows;
}

void LogTable::require(const Slice& slice) const {
    for (const auto& [key, value] : slice) {
        if (const auto& values = facet(key).values; std::ranges::count(values, value) == 0) {
            std::string known;
            for (const std::string& each : values) {
                known += (known.empty() ? "" : ", ") + nameOf({key, each});
            }
            throw UsageError("No " + split + " impression has " + key + "=" + value + "; there are " + known + ".");
        }
    }
}

std::string LogTable::nameOf(const Condition& condition) const {
    return names.nameOf(fieldOf(facets, condition.facet), condition.value);
}

Slice LogTable::coded(Slice slice) const {
    for (Condition& condition : slice) {
        condition.value = names.codeOf(fieldOf(facets, condition.facet), condition.value);
    }
    return slice;
}

std::string LogTable::describe(const Condition& condition) const {
    const auto found = std::ranges::find(facets, condition.facet, &Facet::key);
    return (found == facets.end() ? condition.facet : found->title) + ": " + nameOf(condition);
}

} // namespace newsglass::overview
