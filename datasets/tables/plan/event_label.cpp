#include "datasets/tables/plan/event_label.h"

#include "datasets/plain_text.h"
#include "datasets/tables/article_ids.h"
#include "datasets/tables/plan/label_words.h"

#include <algorithm>
#include <set>

namespace newsglass::tables {
namespace {

using Role = ColumnRole;

std::set<LabelWord> wordsIn(const Layout& layout, int column) {
    std::set<std::string_view> values;
    std::ranges::for_each(layout.sample[column], [&](const Cell& cell) { values.insert(cell.text); });
    std::set<LabelWord> words;
    std::ranges::for_each(values, [&](std::string_view value) { words.insert(wordOfLabel(value)); });
    return words;
}

/// 2 for values that tell clicks from showings, 1 for those that say either, and otherwise 0.
int strengthOf(const std::set<LabelWord>& words) {
    const bool shown = std::ranges::any_of(words, saysShown) || words.contains(LabelWord::View) ||
                       (words.contains(LabelWord::Blank) && words.contains(LabelWord::Yes));
    return (shown ? 1 : 0) + (std::ranges::any_of(words, saysClick) ? 1 : 0);
}

/// Its values are articles from the row's own list.
bool picksFromList(const Layout& layout, int column) {
    std::size_t picked = 0;
    for (std::size_t row = 0; layout.has(Role::Shown) && row < layout.rows(); ++row) {
        const auto ids = layout.sample[column][row].list(idSeparators);
        const auto shown = layout.sample[layout.columns[Role::Shown]][row].list(idSeparators);
        picked += !ids.empty() && std::ranges::count(shown, plainId(ids[0]), plainId) > 0 ? 1 : 0;
    }
    const auto isFlag = [](const Cell& cell) { return !cell.items && isAmong(labelOf(cell.text), "0 1"); };
    return 2 * picked > layout.count(column) && layout.count(column, isFlag) < layout.count(column);
}

/// Its values number the rows, so a 0 and a 1 among them are no flags.
bool numbersRows(const Layout& layout, int column) {
    const bool named = hasWord(layout.names[column], "id key");
    const bool unique = layout.distinct(column) == layout.rows();
    return wordsIn(layout, column).contains(LabelWord::Number) ? named || (unique && layout.rows() > 3)
                                                               : named && unique;
}

} // namespace

bool listsFlags(const Layout& layout, int column) {
    const auto areFlags = [](const Cell& cell) {
        return std::ranges::all_of(cell.list(idSeparators), [](auto& item) { return isAmong(labelOf(item), "0 1"); });
    };
    return layout.has(Role::Shown) && holdsLists(layout, column) &&
           layout.count(column, areFlags) == layout.count(column);
}

void chooseLabel(Layout& layout) {
    for (const int column : layout.namedFor(Role::Clicked)) {
        if (listsFlags(layout, column)) {
            layout.give(Role::Clicked, {&column, 1});
            return;
        }
        if (layout.mayGive(Role::ClickedIds, column) && picksFromList(layout, column)) {
            layout.give(Role::ClickedIds, {&column, 1});
        }
    }
    std::vector<int> candidates = layout.namedFor(Role::Clicked);
    std::erase_if(candidates, [&](int column) { return numbersRows(layout, column); });
    const auto strength = [&](int column) { return strengthOf(wordsIn(layout, column)); };
    if (!candidates.empty() && hasWord(layout.names[candidates[0]], "click clicked") && strength(candidates[0]) > 0) {
        layout.give(Role::Clicked, candidates);
        return;
    }
    // Under any name, a few words for showings and clicks are a label, and so is a time that only clicks have.
    std::ranges::copy_if(layout.freeFor(Role::Clicked), std::back_inserter(candidates), [&](int column) {
        const std::set<LabelWord> words = wordsIn(layout, column);
        const bool events = (words.contains(LabelWord::Click) || words.contains(LabelWord::Read)) &&
                            !words.contains(LabelWord::No) && strengthOf(words) == 2 && layout.distinct(column) <= 30 &&
                            layout.count(column, [](const Cell& cell) { return cell.text.size() > 40; }) == 0 &&
                            columnsNamedFor(Role::Title, {&layout.names[column], 1}).empty();
        return events || (hasWord(layout.names[column], "click clicked") && strengthOf(words) == 2 &&
                          words.contains(LabelWord::Yes) && !hasWord(layout.names[column], "rank position count") &&
                          !numbersRows(layout, column));
    });
    if (candidates.empty()) {
        return;
    }
    const int best = *std::ranges::max_element(candidates, {}, strength);
    layout.columns.set(Role::Clicked, best);
    const auto isClick = [](const Cell& cell) { return saysClick(wordOfLabel(cell.text)); };
    for (const int rival : candidates) {
        if (strength(rival) == 2 &&
            !std::ranges::equal(layout.sample[best], layout.sample[rival], {}, isClick, isClick) &&
            !wordsIn(layout, best).contains(LabelWord::Click)) {
            layout.doubt.emplace(OpenQuestion::Topic::Columns,
                                 "In " + layout.path() + ", " + excerpt(layout.names[best]) + " and " +
                                     excerpt(layout.names[rival]) +
                                     " could each say what was clicked, and they differ.",
                                 "Name one with --map clicked=COLUMN.");
        }
    }
}

} // namespace newsglass::tables
