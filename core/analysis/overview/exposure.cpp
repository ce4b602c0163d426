#include "core/analysis/overview/exposure.h"

#include <algorithm>
#include <numeric>

namespace newsglass::overview {
namespace {

/// The articles that a source lists in one impression. They may lie in `scratch`.
std::span<const ArticleIndex> listOf(const LogTable& log, const Source& source, std::int32_t row,
                                     std::vector<ArticleIndex>& scratch) {
    if (source.kind != Source::Kind::Read) {
        return source.kind == Source::Kind::Shown ? log.candidatesOf(row) : source.results->outcomes[row].recommended();
    }
    scratch.clear();
    for (std::size_t place = log.offsets[row]; place < log.offsets[row + 1]; ++place) {
        if (log.clicked[place] != 0) {
            scratch.push_back(log.candidates[place]);
        }
    }
    return scratch;
}

Exposure count(const LogTable& log, const Rows& rows, const Source& source) {
    Exposure exposure{.byArticle = std::vector<std::int32_t>(log.categoryOf.size()),
                      .byCategory = std::vector<double>(log.categories.size())};
    std::vector<ArticleIndex> scratch;
    // For each category, the row in which it was last met and how often.
    std::vector<std::pair<std::int32_t, int>> met(log.categories.size(), {-1, 0});
    double diversities = 0;
    for (const std::int32_t row : rows) {
        const std::span<const ArticleIndex> list = listOf(log, source, row, scratch);
        std::int64_t alike = 0;
        for (const ArticleIndex article : list) {
            ++exposure.byArticle[article];
            auto& [lastRow, times] = met[log.categoryOf[article]];
            times = std::exchange(lastRow, row) == row ? times + 1 : 0;
            alike += times;
        }
        exposure.places += std::ssize(list);
        if (list.size() > 1) {
            diversities += 1 - 2 * static_cast<double>(alike) / static_cast<double>(list.size() * (list.size() - 1));
            ++exposure.diversityLists;
        }
    }
    if (exposure.diversityLists > 0) {
        exposure.diversity = diversities / static_cast<double>(exposure.diversityLists);
    }
    return exposure;
}

void measureSpread(Exposure& exposure, const LogTable& log, const std::vector<ArticleIndex>& onOffer) {
    const auto places = static_cast<double>(exposure.places);
    const auto articles = static_cast<double>(onOffer.size());
    exposure.onOffer = std::ssize(onOffer);
    std::vector<std::int32_t> counts;
    counts.reserve(onOffer.size());
    for (const ArticleIndex article : onOffer) {
        counts.push_back(exposure.byArticle[article]);
        exposure.byCategory[log.categoryOf[article]] += counts.back() / places;
    }
    std::ranges::sort(counts, std::greater());
    for (double ahead = 0; const std::int32_t own : counts) {
        exposure.gini += (articles - 1 - 2 * ahead) * own / (articles * places);
        exposure.topTen += ahead++ < 10 ? own / places : 0;
    }
    exposure.coverage = 1 - static_cast<double>(std::ranges::count(counts, 0)) / articles;
}

} // namespace

double overlapOf(const ImpressionResult& one, const ImpressionResult& other) {
    int listed = 0;
    int shared = 0;
    for (const ArticleIndex own : one.top) {
        listed += static_cast<int>(own != noArticle);
        shared += static_cast<int>(own != noArticle) &
                  (static_cast<int>(own == other.top[0]) | (own == other.top[1]) | (own == other.top[2]));
    }
    return static_cast<double>(shared) / listed;
}

Concord concordOf(const Rows& rows, const SplitResults& one, const SplitResults& other) {
    Concord concord;
    for (const std::int32_t row : rows) {
        if (const ImpressionResult &a = one.outcomes[row], &b = other.outcomes[row]; a.recommends() && b.recommends()) {
            ++concord.impressions;
            concord.sameFirst += static_cast<double>(a.top[0] == b.top[0]);
            concord.overlap += overlapOf(a, b);
        }
    }
    const auto impressions = static_cast<double>(std::max<std::int64_t>(concord.impressions, 1));
    return {concord.impressions, concord.sameFirst / impressions, concord.overlap / impressions};
}

Picks leastAlikeFirst(const Rows& rows, const SplitResults& one, const SplitResults& other) {
    Picks picks;
    for (const std::int32_t row : rows) {
        if (const ImpressionResult &a = one.outcomes[row], &b = other.outcomes[row]; a.recommends() && b.recommends()) {
            picks.push_back({row, a.top[0], overlapOf(a, b), a.top[0] == b.top[0] ? noArticle : b.top[0]});
        }
    }
    std::ranges::stable_sort(picks, {},
                             [](const Pick& pick) { return std::pair(pick.rival == noArticle, pick.value); });
    return picks;
}

std::vector<ArticleIndex> Exposure::leaders(const LogTable& log, std::size_t count) const {
    std::vector<ArticleIndex> articles(byArticle.size());
    std::iota(articles.begin(), articles.end(), 0);
    std::erase_if(articles, [&](ArticleIndex article) { return byArticle[article] == 0; });
    std::ranges::sort(articles, {},
                      [&](ArticleIndex article) { return std::pair(-byArticle[article], log.placeById[article]); });
    articles.resize(std::min(count, articles.size()));
    return articles;
}

std::vector<Exposure> exposuresOf(const LogTable& log, const Rows& rows, std::span<const Source> sources) {
    const Exposure shown = count(log, rows, {Source::Kind::Shown});
    const std::vector<ArticleIndex> onOffer = shown.leaders(log, shown.byArticle.size());
    std::vector<Exposure> exposures;
    for (const Source& source : sources) {
        exposures.push_back(source.kind == Source::Kind::Shown ? shown : count(log, rows, source));
        if (exposures.back().places > 0) {
            measureSpread(exposures.back(), log, onOffer);
        }
    }
    return exposures;
}

Picks listing(const LogTable& log, const Rows& rows, const Source& source,
              const std::function<bool(ArticleIndex)>& wanted) {
    Picks picks;
    std::vector<ArticleIndex> scratch;
    for (const std::int32_t row : rows) {
        const std::span<const ArticleIndex> list = listOf(log, source, row, scratch);
        if (const auto found = std::ranges::find_if(list, std::cref(wanted)); found != list.end()) {
            picks.push_back({row, *found, source.results ? static_cast<double>(found - list.begin() + 1) : 0});
        }
    }
    return picks;
}

std::vector<Reach> reachOf(const LogTable& log, const Slice& within, const SplitResults& results,
                           ArticleIndex article) {
    std::vector<Reach> reaches;
    const auto isIt = [&](ArticleIndex other) { return other == article; };
    const auto add = [&](const Condition& condition, const Rows& part) {
        if (!part.empty()) {
            reaches.push_back({condition, listing(log, part, {Source::Kind::Shown}, isIt),
                               listing(log, part, {Source::Kind::Recommended, &results}, isIt),
                               listing(log, part, {Source::Kind::Read}, isIt)});
        }
    };
    Rows offering = log.rowsOf(within);
    std::erase_if(offering, [&](std::int32_t row) { return std::ranges::none_of(log.candidatesOf(row), isIt); });
    add({}, offering);
    // The reader's main category says the most, so it comes first.
    for (const bool first : {true, false}) {
        for (const Facet& facet : log.facets) {
            if ((facet.key == "interest") == first && facet.key != "category" && facet.key != "article") {
                for (std::size_t value = 0; const Rows& part : log.divide(within, offering, facet)) {
                    add({facet.key, facet.values[value++]}, part);
                }
            }
        }
    }
    return reaches;
}

} // namespace newsglass::overview
