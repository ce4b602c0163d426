#include "datasets/tables/plan/article_columns.h"

#include "datasets/plain_text.h"
#include "datasets/tables/article_ids.h"
#include "datasets/tables/plan/label_words.h"

#include <algorithm>

namespace newsglass::tables {
namespace {

using Role = ColumnRole;

/// The number of the sample's rows in which the column names a known article.
std::size_t matchesOf(const Layout& log, int column, const KnownArticles& known) {
    return log.count(column, [&](const Cell& cell) {
        return known.has(cell.text) ||
               std::ranges::any_of(cell.list(idSeparators), [&](const std::string& id) { return known.has(id); });
    });
}

/// The first column that matches nearly as often as any, or -1 if none does.
int bestMatch(const Layout& log, std::span<const int> columns, const KnownArticles& known) {
    const auto matches = [&](int column) { return matchesOf(log, column, known); };
    const std::size_t most = columns.empty() ? 0 : matches(std::ranges::max(columns, {}, matches));
    return most == 0 ? -1
                     : *std::ranges::find_if(columns, [&](int column) { return 10 * matches(column) >= 9 * most; });
}

/// Whether a column's name speaks of some other article than the event's own.
bool isAside(std::string_view name) {
    return hasWord(name, "history previous prev next last related referrer referer source from origin seed");
}

/// Columns of any name that are full of known ids. Numbers count only in a list whose name says that it was shown,
/// since any small one is some article's id.
std::vector<int> unnamedMatches(const Layout& log, Role role, const KnownArticles& known) {
    std::vector<int> columns = log.freeFor(role);
    std::erase_if(columns, [&](int column) {
        const auto isText = [](const Cell& cell) {
            return !isUrl(cell.text) && cell.text.find_first_not_of("0123456789.,;| []\"") != std::string::npos;
        };
        const bool vouched = role == Role::Shown && wordOfLabel(log.names[column]) == LabelWord::Shown;
        return isAside(log.names[column]) || holdsLists(log, column) != (role == Role::Shown) ||
               (!vouched && log.count(column, isText) == 0) || 2 * matchesOf(log, column, known) <= log.count(column);
    });
    return columns;
}

void chooseLists(Layout& log, const KnownArticles& known) {
    std::vector<int> lists = namedArticleColumns(log);
    std::erase_if(lists, [&](int column) { return isAside(log.names[column]); });
    for (const int column : lists) {
        if (log.mayGive(Role::ClickedIds, column) && hasWord(log.names[column], "click clicks clicked") &&
            (matchesOf(log, column, known) > 0 || known.ids.empty() || log.count(column) == 0)) {
            log.columns.set(Role::ClickedIds, column);
        }
    }
    std::erase_if(lists, [&](int column) { return !log.mayGive(Role::Shown, column) || !holdsLists(log, column); });
    if (const int best = bestMatch(log, lists, known); best >= 0) {
        log.columns.set(Role::Shown, best);
    } else if (const std::vector<int> others = unnamedMatches(log, Role::Shown, known); others.size() == 1) {
        log.give(Role::Shown, others);
    } else if (!log.has(Role::Article) && log.namedFor(Role::Article).empty()) {
        log.give(Role::Shown, lists);
    }
}

void chooseSingle(Layout& log, const KnownArticles& known) {
    std::vector<int> named = log.namedFor(Role::Article);
    std::erase_if(named, [&](int column) { return holdsLists(log, column) && matchesOf(log, column, known) == 0; });
    if (const int best = bestMatch(log, named, known); best >= 0) {
        log.columns.set(Role::Article, best);
        return;
    }
    const std::vector<int> others = unnamedMatches(log, Role::Article, known);
    const int other = bestMatch(log, others, known);
    std::vector<int> urls = columnsNamedFor(Role::Url, log.names);
    std::erase_if(urls, [&](int column) { return !log.mayGive(Role::Article, column) || log.has(Role::Shown); });
    const int url = bestMatch(log, urls, known);
    if (url >= 0 && (other < 0 || 2 * matchesOf(log, other, known) < matchesOf(log, url, known))) {
        log.columns.set(Role::Article, url);
    } else if (other >= 0) {
        log.columns.set(Role::Article, other);
        for (const int rival : others) {
            if (!std::ranges::equal(log.sample[other], log.sample[rival], {}, &Cell::text, &Cell::text)) {
                log.doubt.emplace(OpenQuestion::Topic::Columns,
                                  "In " + log.path() + ", both " + excerpt(log.names[other]) + " and " +
                                      excerpt(log.names[rival]) + " hold ids of articles.",
                                  "Name the one that was shown or clicked with --map article=COLUMN.");
            }
        }
    } else {
        log.give(Role::Article, named); // The reading then says that its ids match nothing.
    }
}

/// Whether nearly all of a column's ids are known, and more than chance speaks for it: they are in lists, or are no
/// small numbers, or the column is one of a numbered row.
bool isFullOfIds(const Layout& log, int column, const KnownArticles& known) {
    const auto isKnown = [&](const Cell& cell) {
        const std::vector<std::string> ids = cell.list(idSeparators);
        return 2 * std::ranges::count_if(ids, [&](const std::string& id) { return known.has(id); }) >= std::ssize(ids);
    };
    const auto isTelling = [](const Cell& cell) { return cell.text.size() > 4 || !numberIn<double>(cell.text); };
    return 10 * log.count(column, isKnown) > 9 * log.count(column) && matchesOf(log, column, known) > 0 &&
           log.count(column, [](const Cell& cell) { return isUrl(cell.text); }) == 0 &&
           (holdsLists(log, column) || 2 * log.count(column, isTelling) > log.count(column) ||
            (isDigit(log.names[column].back()) && log.distinct(column) > 2));
}

void findSpareIds(Layout& log, const KnownArticles& known) {
    log.spareIds = log.freeFor(Role::Shown);
    std::erase_if(log.spareIds, [&](int column) {
        const bool copy =
            log.has(Role::Article) && std::ranges::equal(log.sample[column], log.sample[log.columns[Role::Article]], {},
                                                         &Cell::text, &Cell::text);
        return copy || isAside(log.names[column]) || !log.columns.rolesOf(column).empty() ||
               !isFullOfIds(log, column, known);
    });
}

} // namespace

void chooseArticleFields(Layout& layout) {
    for (const Role role : allRoles) {
        if (!isOfLog(role) && role != Role::Id) {
            std::vector<int> named = layout.namedFor(role);
            std::ranges::stable_partition(named, [&](int column) { return layout.count(column) > 0; });
            layout.give(role, named);
        }
    }
}

void chooseArticleColumns(Layout& log, const KnownArticles& known) {
    chooseLists(log, known);
    // Beside both lists, a single article is the page that they stood on.
    if (!log.has(Role::Article) && !(log.has(Role::Shown) && log.has(Role::ClickedIds))) {
        chooseSingle(log, known);
    }
    if (!log.namesArticles() && log.has(Role::ClickedIds)) {
        const int clicked = log.columns[Role::ClickedIds];
        log.columns.set(Role::ClickedIds, -1);
        log.columns.set(holdsLists(log, clicked) ? Role::Shown : Role::Article, clicked);
    }
    findSpareIds(log, known);
}

void chooseOwnId(Layout& log) {
    std::vector<int> candidates = log.has(Role::Id) ? std::vector{log.columns[Role::Id]} : log.namedFor(Role::Id);
    if (log.has(Role::Url)) {
        candidates.push_back(log.columns[Role::Url]);
    }
    // The number of the event itself is often called id too, but it does not repeat with the headline.
    std::erase_if(candidates, [&](int column) {
        return !log.mayGive(Role::Article, column) ||
               (sameName(log.names[column], "id") && log.has(Role::Url) &&
                2 * log.distinct(column) > 3 * log.distinct(log.columns[Role::Title]));
    });
    log.give(Role::Article, candidates);
    log.columns.set(Role::Id, log.columns[Role::Article]);
}

} // namespace newsglass::tables
