#include "core/analysis/editorial/bubble.h"

#include "core/analysis/editorial/divergence.h"
#include "core/analysis/overview/overview_store.h"
#include "core/values/checksum.h"

#include <set>

namespace newsglass::overview {
namespace {

std::vector<std::int32_t> categoriesOf(const LogTable& log, std::span<const ArticleIndex> articles) {
    std::vector<std::int32_t> categories(articles.size());
    std::ranges::transform(articles, categories.begin(), [&](ArticleIndex each) { return log.categoryOf.at(each); });
    return categories;
}

std::size_t categoriesIn(const LogTable& log, const ListWidth& list) {
    return evenMix(categoriesOf(log, list.articles)).size();
}

/// Measures lists against the readers' histories and the split's clicks.
class Gauge {
public:
    explicit Gauge(const Inquiry& inquiry)
        : log_(inquiry.log), histories_(log_.keys.size()), readersOf_(log_.categoryOf.size()) {
        std::unordered_map<ImpressionKey, std::int32_t> rowOf;
        std::set<std::pair<ArticleIndex, std::int32_t>> clicks;
        for (std::int32_t row = 0; row < std::ssize(log_.keys); ++row) {
            rowOf[log_.keys[row]] = row;
            for (const ArticleIndex click : clicksOf(row)) {
                readersOf_[click] += clicks.emplace(click, log_.readerOf[row]).second ? 1 : 0;
            }
        }
        store::forEachHistory(
            inquiry.workspace, log_.split,
            [&](ImpressionKey key, const std::string& /*reader*/, std::span<const ArticleIndex> history) {
                std::vector<std::int32_t> categories = categoriesOf(log_, history);
                std::ranges::reverse(categories);
                histories_[rowOf.at(key)] = rankedMix(categories);
            });
    }

    std::vector<ArticleIndex> clicksOf(std::int32_t row) const {
        std::vector<ArticleIndex> clicks;
        for (std::size_t place = log_.offsets[row]; place < log_.offsets[row + 1]; ++place) {
            if (log_.clicked[place] != 0) {
                clicks.push_back(log_.candidates[place]);
            }
        }
        return clicks;
    }

    Lists measure(const Rows& rows, const std::function<std::vector<ArticleIndex>(std::int32_t)>& listOf,
                  Mix (&mixOf)(std::span<const std::int32_t>)) const {
        Lists lists;
        std::vector<Mix> byArticle;
        for (const std::int32_t row : rows) {
            if (ListWidth list{row, listOf(row)}; !list.articles.empty()) {
                if (!histories_[row].empty()) {
                    list.calibration = divergence(mixOf(categoriesOf(log_, list.articles)), histories_[row]);
                }
                list.diversity = diversityOf(list.articles);
                list.novelty = noveltyOf(list.articles);
                byArticle.push_back(mixOf(list.articles));
                lists.all.push_back(std::move(list));
            }
        }
        // Lists that are far apart in time differ since the news does, so each is set against those that follow it.
        constexpr std::int64_t others = 5;
        constexpr std::size_t mostSteps = 100;
        for (std::size_t own = 0; own < lists.all.size(); ++own) {
            double sum = 0;
            std::int64_t count = 0;
            for (std::size_t other = own + 1; count < others && other < std::min(own + mostSteps, lists.all.size());
                 ++other) {
                if (log_.readerOf[lists.all[other].row] != log_.readerOf[lists.all[own].row]) {
                    sum += divergence(byArticle[own], byArticle[other]);
                    ++count;
                }
            }
            lists.all[own].fragmentation = count > 0 ? std::optional(sum / static_cast<double>(count)) : std::nullopt;
        }
        return lists;
    }

private:
    std::optional<double> diversityOf(std::span<const ArticleIndex> articles) const {
        const auto count = static_cast<double>(articles.size());
        double same = 0;
        for (const auto& [category, share] : evenMix(categoriesOf(log_, articles))) {
            same += share * (share * count - 1);
        }
        return count > 1 ? std::optional(1 - same / (count - 1)) : std::nullopt;
    }

    std::optional<double> noveltyOf(std::span<const ArticleIndex> articles) const {
        double sum = 0;
        for (const ArticleIndex article : articles) {
            sum -= std::log2((readersOf_[article] + 1.0) / (log_.readers + 1.0));
        }
        return log_.labelled ? std::optional(sum / static_cast<double>(articles.size())) : std::nullopt;
    }

    const LogTable& log_;
    std::vector<Mix> histories_;
    std::vector<int> readersOf_;
};

std::vector<ArticleIndex> poolOf(const Inquiry& inquiry) {
    std::vector<ArticleIndex> pool;
    for (auto each = inquiry.log.candidates.rbegin();
         each != inquiry.log.candidates.rend() && pool.size() < poolArticles; ++each) {
        if (std::ranges::count(pool, *each) == 0 && !inquiry.workspace.article(*each)->missing) {
            pool.push_back(*each);
        }
    }
    return pool;
}

struct PoolList {
    std::int32_t row = 0;
    std::array<ArticleIndex, longestList> articles{};
};

/// Ranks the pool at the split's last moment, for a sample of readers as they were last seen.
std::vector<PoolList> rankPool(const Inquiry& inquiry, const std::vector<ArticleIndex>& pool) {
    Rows latest(inquiry.log.readers);
    for (std::int32_t row = 0; row < std::ssize(inquiry.log.keys); ++row) {
        latest[inquiry.log.readerOf[row]] = row;
    }
    const Rows rows = sampleRows(latest, inquiry.affordable(poolReaders, 1));
    const Time now = inquiry.workspace.impression(inquiry.log.keys.back()).time;
    std::vector<Case> cases;
    for (const std::int32_t row : rows) {
        Case& pooled = cases.emplace_back(caseOf(inquiry, row));
        pooled.candidates = inquiry.workspace.articles(pool);
        pooled.conditions.time = now;
    }
    std::vector<PoolList> lists;
    for (const std::vector<int>& ranks : inquiry.rank(cases, "Ranking a common pool")) {
        PoolList list{rows[lists.size()]};
        list.articles.fill(noArticle);
        std::ranges::copy(topOf(pool, ranks, longestList), list.articles.begin());
        lists.push_back(list);
    }
    return lists;
}

Lists pooledLists(const Inquiry& inquiry, const Gauge& gauge, const Rows& within, int top) {
    const std::vector<ArticleIndex> pool = poolOf(inquiry);
    std::map<std::int32_t, std::vector<ArticleIndex>> byRow;
    Rows rows;
    for (const auto& [row, articles] : inquiry.stored<PoolList>("pool", [&] { return rankPool(inquiry, pool); })) {
        if (std::ranges::binary_search(within, row)) {
            byRow[row].assign(articles.begin(), articles.begin() + std::min<std::ptrdiff_t>(top, std::ssize(pool)));
            rows.push_back(row);
        }
    }
    if (rows.size() < fewestSliceReaders) {
        return {};
    }
    Lists lists = gauge.measure(rows, [&](std::int32_t row) { return byRow.at(row); }, rankedMix);
    lists.pooled = pool.size();
    return lists;
}

/// The leading category's share of the top on a sample of a group's lists, and the same without their clicks on it.
std::pair<double, double> shareWithAndWithout(const Inquiry& inquiry, const NarrowGroup& group, int top) {
    const std::string& category = inquiry.log.categories[group.category];
    const auto work = [&] {
        std::vector<Case> cases;
        for (const std::int32_t row : sampleRows(group.rows, inquiry.affordable(60, 2))) {
            Case edited = cases.emplace_back(caseOf(inquiry, row));
            edited.history = historyWithout(edited.history, inquiry.load(inquiry.subject).window());
            std::erase_if(edited.history, [&](const ArticleRef& click) { return click->category == category; });
            cases.push_back(std::move(edited));
        }
        std::vector<double> shares(2);
        double places = 0;
        for (std::size_t each = 0; const std::vector<int>& ranks : inquiry.rank(cases, "Leaving a theme out")) {
            for (std::size_t place = 0; place < ranks.size(); ++place) {
                places += ranks[place] <= top ? 0.5 : 0;
                shares[each % 2] += ranks[place] <= top && cases[each].candidates[place]->category == category ? 1 : 0;
            }
            ++each;
        }
        return std::vector{shares[0] / places, shares[1] / places};
    };
    const auto shares = inquiry.stored<double>(
        "theme/" + std::to_string(checksum(group.rows, checksum(category))) + "/" + std::to_string(top), work);
    return {shares.at(0), shares.at(1)};
}

std::vector<NarrowGroup> narrowestGroups(const Inquiry& inquiry, const Bubble& bubble, const Slice& slice,
                                         const Rows& rows, int top) {
    constexpr std::size_t mostGroups = 6;
    const LogTable& log = inquiry.log;
    const Estimate usual = bubble.recommended.widthOf(log, rows).diversity.value_or(Estimate());
    std::vector<NarrowGroup> groups;
    for (const Facet& facet : log.facets) {
        if (facet.key == "category" || facet.key == "article" || facet.key == "day" || facet.key == "reader") {
            continue;
        }
        for (std::size_t value = 0; Rows & part : log.divide(slice, rows, facet)) {
            NarrowGroup group{{facet.key, facet.values[value++]}, std::move(part)};
            group.recommended = bubble.recommended.widthOf(log, group.rows);
            // A group that is nearly everyone is no group.
            if (group.recommended.diversity && group.recommended.diversity->mean < usual.mean &&
                4 * group.rows.size() < 3 * rows.size()) {
                group.shown = bubble.shown.widthOf(log, group.rows);
                group.isClear = group.recommended.diversity->high < usual.low;
                groups.push_back(std::move(group));
            }
        }
    }
    std::ranges::sort(groups, {}, [](const NarrowGroup& group) {
        return std::pair(!group.isClear, group.recommended.diversity.value().mean);
    });
    groups.resize(std::min(groups.size(), mostGroups));
    for (NarrowGroup& group : groups) {
        const std::vector<double>& shares = group.recommended.shares;
        group.category = static_cast<std::int32_t>(std::ranges::max_element(shares) - shares.begin());
        if (inquiry.canRerun()) {
            group.withAndWithout = shareWithAndWithout(inquiry, group, top);
        }
    }
    return groups;
}

} // namespace

Width Lists::widthOf(const LogTable& log, const Rows& rows) const {
    constexpr std::array measures{std::pair(&ListWidth::calibration, &Width::calibration),
                                  std::pair(&ListWidth::fragmentation, &Width::fragmentation),
                                  std::pair(&ListWidth::diversity, &Width::diversity),
                                  std::pair(&ListWidth::novelty, &Width::novelty)};
    Width width{.shares = std::vector<double>(log.categories.size())};
    std::array<ReaderMean, measures.size()> means;
    std::vector<char> listed(log.categoryOf.size());
    std::vector<char> offered(log.categoryOf.size());
    double places = 0;
    for (const ListWidth& list : all) {
        if (!std::ranges::binary_search(rows, list.row)) {
            continue;
        }
        ++width.lists;
        width.categories += static_cast<double>(categoriesIn(log, list));
        for (std::size_t each = 0; each < measures.size(); ++each) {
            if (const std::optional<double>& value = list.*measures[each].first) {
                means[each].add(*value, log.readerOf[list.row]);
            }
        }
        for (const ArticleIndex article : list.articles) {
            listed[article] = 1;
            ++width.shares[log.categoryOf[article]];
            ++places;
        }
        for (const ArticleIndex article : log.candidatesOf(list.row)) {
            offered[article] = 1;
        }
    }
    if (width.lists == 0) {
        return width;
    }
    for (std::size_t each = 0; each < measures.size(); ++each) {
        // Few lists of clicks have two articles, and those say little of the rest.
        width.*measures[each].second = 10 * means[each].count() < width.lists ? std::nullopt : means[each].estimate();
    }
    std::ranges::transform(width.shares, width.shares.begin(), [&](double each) { return each / places; });
    width.categories /= static_cast<double>(width.lists);
    width.coverage = static_cast<double>(std::ranges::count(listed, 1)) /
                     (pooled > 0 ? static_cast<double>(pooled) : static_cast<double>(std::ranges::count(offered, 1)));
    return width;
}

Picks Lists::narrowestFirst(const LogTable& log, const Rows& rows) const {
    Picks picks;
    for (const ListWidth& list : all) {
        if (std::ranges::binary_search(rows, list.row)) {
            picks.push_back({list.row, list.articles.front(), static_cast<double>(categoriesIn(log, list))});
        }
    }
    std::ranges::sort(picks, {}, [](const Pick& pick) { return std::pair(pick.value, pick.row); });
    return picks;
}

Bubble bubbleOf(const Inquiry& inquiry, const Slice& slice, int top) {
    const LogTable& log = inquiry.log;
    const SplitRanks ranks = splitRanksOf(inquiry);
    const Rows rows = ranks.among(log.rowsOf(slice));
    const Gauge gauge(inquiry);
    const auto recommended = [&](std::int32_t row) { return topOf(log.candidatesOf(row), ranks.of(row), top); };
    const auto shown = [&](std::int32_t row) {
        return std::vector(log.candidatesOf(row).begin(), log.candidatesOf(row).end());
    };
    Bubble bubble{gauge.measure(rows, recommended, rankedMix), gauge.measure(rows, shown, evenMix),
                  gauge.measure(rows, [&](std::int32_t row) { return gauge.clicksOf(row); }, evenMix)};
    if (inquiry.canRerun()) {
        bubble.pooled = pooledLists(inquiry, gauge, rows, top);
    }
    bubble.narrowest = narrowestGroups(inquiry, bubble, slice, rows, top);
    const Facet& day = log.facet("day");
    for (std::size_t value = 0; Rows & part : log.divide(slice, rows, day)) {
        if (const Condition condition{day.key, day.values[value++]}; !part.empty()) {
            bubble.days.emplace_back(condition, std::move(part));
        }
    }
    return bubble;
}

} // namespace newsglass::overview
