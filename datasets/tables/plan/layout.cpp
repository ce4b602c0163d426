#include "datasets/tables/plan/layout.h"

#include "datasets/tables/article_ids.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace newsglass::tables {
namespace {

/// How well what was chosen for some table fits this one; 0 if not at all.
int fitOf(const TableChoice& choice, const Layout& layout) {
    const auto isHere = [&](const std::string& name) { return name.empty() || placeOf(layout.names, name) >= 0; };
    const auto shared = static_cast<std::size_t>(std::ranges::count_if(choice.columns, isHere));
    const bool sameColumns = shared == choice.columns.size() && shared == layout.names.size();
    const bool named = choice.name == layout.name;
    if (!std::ranges::all_of(choice.roles, isHere, &ColumnChoice::column) ||
        (choice.use == FileUse::Unused && !(named && sameColumns))) {
        return 0;
    }
    const bool mostColumns = 4 * shared >= 3 * std::max(choice.columns.size(), layout.names.size());
    return (sameColumns ? 4 : 0) + (named ? 2 : 0) + (mostColumns ? 1 : 0);
}

} // namespace

void Layout::follow(const LogOptions& options) {
    const auto state = [this](ColumnRole role, int column) {
        for (const ColumnRole former : column < 0 ? std::vector<ColumnRole>() : columns.rolesOf(column)) {
            if (isOfLog(former) == isOfLog(role)) {
                columns.set(former, -1);
            }
        }
        columns.set(role, column);
        stated.set(static_cast<std::size_t>(role));
    };
    const auto fit = [this](const TableChoice& choice) { return fitOf(choice, *this); };
    if (const auto best = std::ranges::max_element(options.tables, {}, fit);
        best != options.tables.end() && fit(*best) > 0) {
        statedUse = best->use;
        seenBefore = best->columns;
        for (const auto& [role, column] : best->roles) {
            column.empty() ? void(lacked.set(static_cast<std::size_t>(role))) : state(role, placeOf(names, column));
        }
    }
    // These hold in every table that has the column.
    for (const auto& [role, column] : options.columns) {
        if (const int place = column.empty() ? -1 : placeOf(names, column); place >= 0 || column.empty()) {
            state(role, place);
        }
    }
}

bool Layout::mayGive(ColumnRole role, int column) const {
    const auto rivals = [&](ColumnRole other) { return isOfLog(other) == isOfLog(role); };
    return !isStated(role) && !has(role) && !names[column].empty() &&
           std::ranges::none_of(columns.rolesOf(column), rivals) &&
           (!lacked[static_cast<std::size_t>(role)] || placeOf(seenBefore, names[column]) < 0);
}

std::vector<int> Layout::namedFor(ColumnRole role) const {
    std::vector<int> named = columnsNamedFor(role, names);
    std::erase_if(named, [&](int column) { return !mayGive(role, column); });
    return named;
}

std::vector<int> Layout::freeFor(ColumnRole role) const {
    std::vector<int> all(names.size());
    std::iota(all.begin(), all.end(), 0);
    std::erase_if(all, [&](int column) { return !mayGive(role, column); });
    return all;
}

void Layout::give(ColumnRole role, std::span<const int> candidates) {
    if (!candidates.empty()) {
        columns.set(role, candidates.front());
    }
}

std::size_t Layout::count(int column, const std::function<bool(const Cell&)>& holds) const {
    return std::ranges::count_if(sample[column],
                                 [&](const Cell& cell) { return !cell.text.empty() && (!holds || holds(cell)); });
}

std::size_t Layout::distinct(int column) const {
    std::set<std::string_view> values;
    std::ranges::for_each(sample[column], [&](const Cell& cell) { values.insert(cell.text); });
    return values.size() - values.count("");
}

bool Layout::hasSlates() const {
    if (has(ColumnRole::Shown)) {
        return true;
    }
    const auto repeats = [this](ColumnRole role) {
        const auto text = [this](ColumnRole one, std::size_t row) -> std::string_view {
            return has(one) ? sample[columns[one]][row].text : std::string_view();
        };
        std::set<std::pair<std::string_view, std::string_view>> moments;
        for (std::size_t row = 0; row < rows(); ++row) {
            moments.emplace(text(ColumnRole::Reader, row), text(role, row));
        }
        return has(role) && 3 * moments.size() < 2 * count(columns[role]);
    };
    return repeats(ColumnRole::Impression) || repeats(ColumnRole::Time);
}

std::unique_ptr<Table> Layout::open(const SourceFile& file, const LogOptions& options, const Progress& progress) const {
    std::vector<ColumnChoice> choices = options.columns;
    for (const TableChoice& table : options.tables) {
        choices.insert(choices.end(), table.roles.begin(), table.roles.end());
    }
    auto table = openTable(file, {progress, choices, sparse ? names : std::span<const std::string>()});
    if (!names.empty() && table->columns() != names) {
        throw Error(file.path.string() + " changed while it was being read.");
    }
    return table;
}

bool holdsLists(const Layout& layout, int column) {
    const auto several = [](const Cell& cell) { return cell.list(idSeparators).size() > 1; };
    const bool real = layout.count(column, [](const Cell& cell) { return cell.items || cell.text[0] == '['; }) > 0;
    return layout.count(column, several) > (real ? 0 : layout.count(column) / 2);
}

} // namespace newsglass::tables
