#include "datasets/tables/plan/article_join.h"

#include "datasets/plain_text.h"
#include "datasets/tables/article_ids.h"

#include <algorithm>
#include <set>

namespace newsglass::tables {
namespace {

using Role = ColumnRole;

/// The distinct values in the sample of a log's column.
struct Mentions {
    std::string column;
    bool named = false;
    std::set<std::string> values;
};

std::vector<Mentions> mentionsIn(std::span<Layout* const> logs) {
    std::vector<Mentions> all;
    for (const Layout* log : logs) {
        const std::vector<int> named = namedArticleColumns(*log);
        std::vector<int> columns = log->freeFor(Role::Article);
        columns.insert(columns.end(), named.begin(), named.end());
        for (const int column : std::set(columns.begin(), columns.end())) {
            Mentions& own = all.emplace_back(log->names[column], std::ranges::count(named, column) > 0);
            const bool lists = holdsLists(*log, column);
            for (const Cell& cell : log->sample[column]) {
                std::ranges::transform(lists ? cell.list(idSeparators) : std::vector{cell.text},
                                       std::inserter(own.values, own.values.end()), plainId);
            }
            own.values.erase("");
            // Small numbers match any table's ids, so only a name vouches for them.
            if (!own.named &&
                std::ranges::all_of(own.values, [](auto& value) { return numberIn<double>(value).has_value(); })) {
                all.pop_back();
            }
        }
    }
    return all;
}

/// A column that might be a table's id, and how well the logs match it.
struct Key {
    Layout* table = nullptr;
    int column = -1;
    KnownArticles articles;
    int tenths = 0; ///< The best-matching log column's share of matches, in tenths rounded up.
    bool sameName = false;

    auto merit() const { return std::tuple(tenths, articles.ids.size(), sameName); }
};

void score(Key& key, std::span<const Mentions> mentions) {
    for (const bool named : {true, false}) {
        for (const Mentions& one : key.tenths == 0 ? mentions : std::span<const Mentions>()) {
            if (one.named == named && !one.values.empty()) {
                const auto found = std::ranges::count_if(one.values, [&](auto& id) { return key.articles.has(id); });
                const auto tenths = static_cast<int>((10 * found + one.values.size() - 1) / one.values.size());
                key.tenths = std::max(key.tenths, tenths);
                key.sameName |= found > 0 && sameName(one.column, key.table->names[key.column]);
            }
        }
    }
}

std::vector<int> idCandidates(const Layout& table, std::span<const Mentions> mentions) {
    if (table.has(Role::Id)) {
        return {table.columns[Role::Id]};
    }
    std::vector<int> columns = table.namedFor(Role::Id);
    std::ranges::copy_if(table.freeFor(Role::Id), std::back_inserter(columns), [&](int column) {
        const std::string& name = table.names[column];
        const auto isLogs = [&](const Mentions& one) { return one.named && sameName(one.column, name); };
        const bool idLike = hasWord(name, "id key guid uuid slug uid") && table.distinct(column) == table.rows();
        return std::ranges::count(columns, column) == 0 && (idLike || std::ranges::any_of(mentions, isLogs));
    });
    if (columns.empty() && table.has(Role::Url)) {
        columns.push_back(table.columns[Role::Url]);
    }
    return columns;
}

/// A table's possible id columns. It reads the whole table, since the logs may name any of its articles.
std::vector<Key> keysOf(Layout& table, std::span<const Mentions> mentions, const LogDraft& draft) {
    std::vector<Key> keys;
    for (const int column : idCandidates(table, mentions)) {
        keys.push_back({&table, column});
    }
    std::unordered_set<std::string> pages;
    for (const SourceFile& file : table.files) {
        for (const auto rows = table.open(file, draft.options, draft.progress); !keys.empty() && rows->next();) {
            const std::size_t title = std::hash<std::string>()(rows->cell(table.columns[Role::Title]).text);
            for (Key& key : keys) {
                key.articles.ids.emplace(plainId(rows->cell(key.column).text), title);
            }
            pages.emplace(pageOf(rows->cell(table.columns[Role::Url]).text));
        }
    }
    pages.erase("");
    for (Key& key : keys) {
        key.articles.ids.erase("");
        key.articles.pages = pages;
        score(key, mentions);
    }
    return keys;
}

std::optional<Key> bestKey(Layout& table, std::span<const Mentions> mentions, const LogDraft& draft) {
    std::vector<Key> keys = keysOf(table, mentions, draft);
    if (keys.empty()) {
        return std::nullopt;
    }
    Key& best = *std::ranges::max_element(keys, {}, &Key::merit);
    for (const Key& rival : keys) {
        const auto inBoth = [&](const auto& article) { return rival.articles.ids.contains(article.first); };
        if (best.tenths > 0 && rival.merit() == best.merit() && rival.articles.ids != best.articles.ids &&
            std::ranges::any_of(best.articles.ids, inBoth)) {
            table.doubt.emplace(OpenQuestion::Topic::Columns,
                                "The log's ids match both " + excerpt(table.names[best.column]) + " and " +
                                    excerpt(table.names[rival.column]) + " in " + table.path() + ".",
                                "Name the articles' id with --map id=COLUMN.");
        }
    }
    table.columns.set(Role::Id, best.column);
    return std::move(best);
}

/// How likely a table is to hold the articles. Those of authors and categories have ids and names, but fewer fields.
auto likelihoodOf(const Key& key) {
    const Layout& table = *key.table;
    const bool headlines = !sameName(table.names[table.columns[Role::Title]], "name");
    const bool named = hasWord(table.name, "articles article news posts items item content stories documents");
    const auto fields = std::ranges::count_if(allRoles, [&](Role role) { return !isOfLog(role) && table.has(role); });
    return std::tuple(table.givenAsArticles || table.statedUse, key.tenths > 0, headlines, key.tenths, named, fields);
}

/// Why a further table is no part of the articles, if it is not.
std::string_view objectionTo(const Key& other, const Key& best, const KnownArticles& known) {
    const Layout& table = *other.table;
    if (table.givenAsArticles || table.statedUse || table.name == best.table->name) {
        return {};
    }
    std::size_t same = 0;
    std::size_t different = 0;
    for (const auto& [id, title] : other.articles.ids) {
        if (const auto found = known.ids.find(id); found != known.ids.end()) {
            ++(found->second == title ? same : different);
        }
    }
    if (different > same) {
        return "its ids stand for other things than the articles'";
    }
    return other.tenths == 0 && table.names != best.table->names ? "the log names none of its ids" : "";
}

} // namespace

bool KnownArticles::has(std::string_view value) const {
    const std::string id = plainId(std::string(value));
    return ids.contains(id) ||
           (isUrl(id) && (pages.contains(std::string(pageOf(id))) || ids.contains(std::string(idInUrl(id))))) ||
           (labelSuffixOf(id) && ids.contains(id.substr(0, id.size() - 2)));
}

void KnownArticles::add(const KnownArticles& other) {
    ids.insert(other.ids.begin(), other.ids.end());
    pages.insert(other.pages.begin(), other.pages.end());
}

std::vector<int> namedArticleColumns(const Layout& log) {
    std::vector<int> columns;
    for (const Role role : {Role::Article, Role::Shown, Role::ClickedIds}) {
        std::ranges::copy_if(log.has(role) ? std::vector{log.columns[role]} : log.namedFor(role),
                             std::back_inserter(columns),
                             [&](int column) { return role != Role::Shown || holdsLists(log, column); });
    }
    // The ids of a list of objects.
    std::ranges::copy_if(log.freeFor(Role::Shown), std::back_inserter(columns), [&](int column) {
        const std::string& name = log.names[column];
        return name.find('.') != std::string::npos && sameName(lastPartOf(name), "id") && holdsLists(log, column);
    });
    return columns;
}

KnownArticles chooseArticleTables(std::span<Layout* const> tables, std::span<Layout* const> logs,
                                  const LogDraft& draft) {
    const std::vector<Mentions> mentions = mentionsIn(logs);
    std::vector<Key> keys;
    for (Layout* table : tables) {
        if (auto key = bestKey(*table, mentions, draft)) {
            keys.push_back(std::move(*key));
        }
    }
    std::ranges::stable_sort(keys, std::greater(), likelihoodOf);
    KnownArticles known;
    for (const Key& key : keys) {
        const Key& best = keys.front();
        key.table->reason = &key == &best ? "" : objectionTo(key, best, known);
        if (key.table->reason.empty()) {
            key.table->use = FileUse::Articles;
            known.add(key.articles);
        } else if (likelihoodOf(key) == likelihoodOf(best) && key.tenths > 0) {
            best.table->doubt.emplace(OpenQuestion::Topic::Files,
                                      "The log's ids match both " + best.table->path() + " and " + key.table->path() +
                                          ", which give them different headlines.",
                                      "Name the articles with --articles FILE.");
        }
    }
    for (const Article& stored : draft.articles.all()) {
        known.ids.emplace(stored.id, 0);
        known.pages.emplace(pageOf(isUrl(stored.id) ? stored.id : stored.url));
    }
    known.pages.erase("");
    return known;
}

} // namespace newsglass::tables
