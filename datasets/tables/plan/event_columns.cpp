#include "datasets/tables/plan/event_columns.h"

#include "datasets/plain_text.h"
#include "datasets/tables/plan/event_label.h"
#include "datasets/tables/plan/event_time.h"

#include <algorithm>
#include <set>

namespace newsglass::tables {
namespace {

using Role = ColumnRole;

/// Chooses the first column that names nearly as many readers as any does. An account's id is empty for most visitors.
void chooseReader(Layout& layout) {
    std::vector<int> named = layout.namedFor(Role::Reader);
    const auto filled = [&](int column) {
        return layout.count(column, [](const Cell& cell) { return !isNoReader(cell.text); });
    };
    const std::size_t most = named.empty() ? 0 : filled(std::ranges::max(named, {}, filled));
    std::erase_if(named, [&](int column) { return 20 * filled(column) < 19 * most; });
    layout.give(Role::Reader, named);
}

} // namespace

bool isNoReader(std::string_view id) {
    if (id.empty() || (id.size() > 12 && id.find_first_not_of("0-") == std::string_view::npos)) {
        return true;
    }
    static const std::set<std::string, std::less<>> words{"-",     "-1",        "na",        "n/a",     "nan",
                                                          "nil",   "null",      "none",      "<na>",    "anon",
                                                          "guest", "anonymous", "undefined", "unknown", "(not set)"};
    return id.size() <= 9 && (!isDigit(id.back()) || id[0] == '-') && words.contains(asciiLower(id));
}

void chooseReaderAndTime(Layout& layout) {
    chooseReader(layout);
    chooseTime(layout);
    std::vector<int> impressions = layout.namedFor(Role::Impression);
    std::erase_if(impressions, [&](int column) {
        return sameName(layout.names[column], "impression") && holdsLists(layout, column);
    });
    std::ranges::stable_partition(impressions, [&](int column) { return layout.count(column) > 0; });
    layout.give(Role::Impression, impressions);
    layout.give(Role::History, layout.namedFor(Role::History));
    layout.give(Role::Interests, layout.namedFor(Role::Interests));
    layout.give(Role::Split, layout.namedFor(Role::Split));
}

void chooseDetails(Layout& layout) {
    std::vector<int> positions = layout.namedFor(Role::Position);
    // A slot may as well be a place on the page, such as "sidebar".
    std::erase_if(positions, [&](int column) {
        const auto isNumber = [](const Cell& cell) { return isDigit(cell.text[cell.text[0] == '[' ? 1 : 0]); };
        return layout.count(column) > 0 && layout.count(column, isNumber) == 0;
    });
    layout.give(Role::Position, positions);
    chooseLabel(layout);
    // Where each article that is shown has an id of its own, it is the moment that holds a slate together.
    if (const int id = layout.columns[Role::Impression];
        id >= 0 && !layout.isStated(Role::Impression) && layout.has(Role::Clicked) && !layout.has(Role::Shown) &&
        !layout.needsJoin() && layout.distinct(id) == layout.rows() && layout.hasSlates()) {
        layout.columns.set(Role::Impression, -1);
    }
    layout.listsLabels = layout.has(Role::Clicked) && listsFlags(layout, layout.columns[Role::Clicked]);
}

} // namespace newsglass::tables
