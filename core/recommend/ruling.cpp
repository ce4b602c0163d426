#include "core/recommend/ruling.h"

#include "core/recommend/feed.h"
#include "datasets/counted.h"
#include "datasets/joined.h"

#include <algorithm>
#include <numeric>

namespace newsglass {
namespace {

using Kind = Rule::Kind;

constexpr std::array<std::string_view, 4> kindKeys{"cap", "floor", "max-age", "pin"};

/// Chooses the articles of the top, one at a time.
class Filler {
public:
    Filler(const Rules& rules, std::span<const int> ranks, std::span<const ArticleRef> candidates, Time now)
        : rules_(rules), candidates_(candidates), now_(now), order_(ranks.size()), causes_(ranks.size()) {
        std::iota(order_.begin(), order_.end(), 0);
        std::ranges::sort(order_, {}, [&](int place) { return ranks[place]; });
    }

    Ruling fill() {
        std::multimap<int, int> pins;
        for (const Rule& rule : rules_.list) {
            const auto found = std::ranges::find(order_, rule.value, [&](int place) { return candidates_[place]->id; });
            if (rule.kind == Kind::Pin && found != order_.end() && room() > 0 && !isChosen(*found) &&
                barOf(*found, false) == nullptr) {
                pins.emplace(rule.amount, *found);
                choose(*found, &rule);
            }
        }
        while (room() > 0 && chooseNext()) {
        }
        std::vector<int> top;
        std::ranges::copy_if(order_, std::back_inserter(top), [&](int place) {
            return isChosen(place) && (causes_[place] == nullptr || causes_[place]->kind != Kind::Pin);
        });
        for (int after = 0; const auto& [rank, place] : pins) {
            after = std::min(std::max(rank - 1, after), static_cast<int>(top.size()));
            top.insert(top.begin() + after++, place);
        }
        std::vector<int> ranks(order_.size());
        for (int rank = 0; const int place : top) {
            ranks[place] = ++rank;
        }
        for (int rank = rules_.top; const int place : order_) {
            if (!isChosen(place)) {
                ranks[place] = ++rank;
                causes_[place] = barOf(place, true);
            }
        }
        return {ranks, causes_};
    }

private:
    int room() const { return rules_.top - static_cast<int>(chosen_.size()); }
    bool isChosen(int place) const { return std::ranges::count(chosen_, place) > 0; }
    bool matches(const Rule& rule, int place) const { return valueIn(*candidates_[place], rule.column) == rule.value; }
    /// How many more articles the rule's amount has room for.
    int left(const Rule& rule) const {
        return rule.amount -
               static_cast<int>(std::ranges::count_if(chosen_, [&](int place) { return matches(rule, place); }));
    }

    void choose(int place, const Rule* cause) {
        chosen_.push_back(place);
        causes_[place] = cause;
    }

    const Rule* barOf(int place, bool byAge) const {
        const std::optional<Time>& published = candidates_[place]->published;
        const auto found = std::ranges::find_if(rules_.list, [&](const Rule& rule) {
            return (rule.kind == Kind::Cap && matches(rule, place) && left(rule) <= 0) ||
                   (rule.kind == Kind::MaxAge && byAge && published &&
                    now_ - *published > std::chrono::hours(rule.amount));
        });
        return found == rules_.list.end() ? nullptr : &*found;
    }

    /// Takes the best article that is allowed; the best for a floor once the floors need all the room that is left.
    bool chooseNext() {
        std::vector<int> open;
        std::ranges::copy_if(order_, std::back_inserter(open),
                             [&](int place) { return !isChosen(place) && barOf(place, true) == nullptr; });
        if (open.empty()) {
            return false;
        }
        std::ptrdiff_t needed = 0;
        auto best = open.end();
        const Rule* cause = nullptr;
        for (const Rule& rule : rules_.list) {
            if (rule.kind == Kind::Floor && left(rule) > 0) {
                const auto helps = [&](int place) { return matches(rule, place); };
                needed += std::min<std::ptrdiff_t>(left(rule), std::ranges::count_if(open, helps));
                if (const auto first = std::ranges::find_if(open, helps); first < best) {
                    best = first;
                    cause = &rule;
                }
            }
        }
        const bool forced = needed >= room() && best != open.begin();
        choose(forced ? *best : open.front(), forced ? cause : nullptr);
        return true;
    }

    const Rules& rules_;
    std::span<const ArticleRef> candidates_;
    Time now_;
    std::vector<int> order_;
    std::vector<int> chosen_;
    std::vector<const Rule*> causes_;
};

} // namespace

std::string_view valueIn(const Article& article, const std::string& column) {
    if (column == categoryField || column == subcategoryField) {
        return column == categoryField ? article.category : article.subcategory;
    }
    const auto found = article.columns.find(column);
    return found == article.columns.end() ? std::string_view() : found->second;
}

std::map<std::string, std::set<std::string>> articleColumns(const Workspace& workspace) {
    std::map<std::string, std::set<std::string>> columns;
    const auto add = [&](std::string_view column, const std::string& value) {
        if (!value.empty()) {
            columns[std::string(column)].insert(value);
        }
    };
    for (const ArticleRef& article : workspace.articles(workspace.catalogue())) {
        add(categoryField, article->category);
        add(subcategoryField, article->subcategory);
        for (const auto& [column, value] : article->columns) {
            add(column, value);
        }
    }
    return columns;
}

ArticleRef dated(const Workspace& workspace, const ArticleRef& article) {
    const std::optional<ArticleIndex> index = article->published ? std::nullopt : workspace.findArticle(article->id);
    if (!index) {
        return article;
    }
    Article copy = *article;
    copy.published = outSince(workspace, *index);
    return std::make_shared<const Article>(std::move(copy));
}

Ruling underRules(const Workspace& workspace, const Case& ranked, std::span<const int> ranks) {
    const Rules& rules = ranked.conditions.rules;
    std::vector<ArticleRef> candidates = ranked.candidates;
    if (std::ranges::count(rules.list, Kind::MaxAge, &Rule::kind) > 0) {
        std::ranges::transform(candidates, candidates.begin(),
                               [&](const ArticleRef& each) { return dated(workspace, each); });
    }
    return underRules(rules, ranks, candidates, ranked.conditions.time);
}

Ruling underRules(const Rules& rules, std::span<const int> ranks, std::span<const ArticleRef> candidates, Time now) {
    return Filler(rules, ranks, candidates, now).fill();
}

std::string ruleText(const Rule& rule, const ValueNames& names) {
    const std::string amount = std::to_string(rule.amount);
    if (rule.kind == Kind::MaxAge) {
        return "none older than " + counted(rule.amount, "hour");
    }
    if (rule.kind == Kind::Pin) {
        return "“" + names.nameOf(pinnedField, rule.value) + "” pinned to place " + amount;
    }
    const std::string name = "“" + names.nameOf(rule.column, rule.value) + "”";
    return (rule.kind == Kind::Floor ? "at least " + amount
            : rule.amount == 0       ? "none"
                                     : "at most " + amount) +
           (rule.column == categoryField ? " of " + name : " whose " + rule.column + " is " + name);
}

std::string rulesText(const Rules& rules, const ValueNames& names) {
    std::vector<std::string> texts(rules.list.size());
    std::ranges::transform(rules.list, texts.begin(), [&](const Rule& rule) { return ruleText(rule, names); });
    return joined(texts, " and ") + " in the top " + std::to_string(rules.top);
}

Json rulesToJson(const Rules& rules) {
    Json list = Json::array();
    for (const auto& [kind, column, value, amount] : rules.list) {
        list.push_back(Json{{"kind", kindKeys.at(static_cast<std::size_t>(kind))},
                            {"column", column},
                            {"value", value},
                            {"amount", amount}});
    }
    return {{"top", rules.top}, {"list", list}};
}

Rules rulesFromJson(LooseJson json) {
    constexpr std::size_t mostRules = 100;
    Rules rules;
    rules.top = static_cast<int>(std::clamp<std::int64_t>(json["top"].integer(rules.top), 1, 1'000'000));
    for (const LooseJson rule : json["list"].items(mostRules)) {
        if (const auto* kind = std::ranges::find(kindKeys, rule["kind"].text()); kind != kindKeys.end()) {
            rules.list.push_back({static_cast<Kind>(kind - kindKeys.begin()), rule["column"].text(),
                                  rule["value"].text(),
                                  static_cast<int>(std::clamp<std::int64_t>(rule["amount"].integer(0), 0, 1'000'000))});
        }
    }
    return rules;
}

} // namespace newsglass
